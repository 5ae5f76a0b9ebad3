#include "core/simulation/scene.hpp"

#include <utility>

#include "core/grid/painter.hpp"
#include "core/simulation/view_filter.hpp"
#include "core/support/background_queue.hpp"
#include "core/support/threads.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// Segments cross to the second thread in batches of this many cells, so that waking it costs next to nothing.
constexpr Cell batchCells = Cell{1} << 20;

}  // namespace

Scene::Scene(const Game& game, const Frame& frame, const View& wanted)
    : rules(game), region(game.board, frame), view(wanted) {
    if (rules.rule == Rule::mex && (view.turns || view.colourBy != ColourBy::owner))
        throw UsageError("the mex rule has no turns and no records");
    if (view.turns && (*view.turns < 0 || *view.turns > mostCells))
        throw UsageError("the number of turns must be from 0 to 10^15");
}

Meaning Scene::meaning() const {
    const int players = rules.count();
    if (rules.rule == Rule::mex) return {Meaning::Kind::mex, 0, 1};
    if (view.colourBy == ColourBy::record) return {Meaning::Kind::record, players, 2 * players + 1};
    if (view.colourBy == ColourBy::turn) return {Meaning::Kind::lead, players, leadShades + 1};
    return {Meaning::Kind::owner, players, players + 1};
}

void play(const Scene& scene, const Execution& execution, const std::function<void(const Segment&)>& consume) {
    const Cell end = scene.region.end;
    Watch watch(execution, "playing");
    std::unique_ptr<Engine> engine = makeEngine(scene.rules, end, watch);
    if (scene.view.turns || scene.view.colourBy != ColourBy::owner)
        engine = std::make_unique<Shader>(std::move(engine), scene);

    std::optional<Relay<std::vector<Segment>>> relay;
    if (end > 2 * batchCells && threadCount(execution) > 1) {
        relay.emplace([&](const std::vector<Segment>& batch) { std::ranges::for_each(batch, consume); });
    }
    std::vector<Segment> batch;
    for (Cell done = 0; done < end;) {
        Segment segment = engine->next();
        done = std::min(segment.end(), end);
        segment.size = done - segment.first;
        watch.reach(static_cast<double>(done) / static_cast<double>(end));
        if (!relay) {
            consume(segment);
            continue;
        }
        batch.push_back(std::move(segment));
        if (done == end || done - batch.front().first >= batchCells) relay->send(std::exchange(batch, {}));
    }
    engine.reset();
    if (relay) relay->finish();
}

ColourGrid simulate(const Scene& scene, const Execution& execution) {
    Painter painter(scene.region, scene.meaning());
    play(scene, execution, [&](const Segment& segment) { painter.paint(segment); });
    return painter.finish();
}

ColourGrid simulate(const Game& game, const Frame& frame, const View& view, const Execution& execution) {
    return simulate(Scene(game, frame, view), execution);
}

Meaning measuredMeaning(const Scene& scene, const Execution& execution) {
    Meaning meaning = scene.meaning();
    if (meaning.kind != Meaning::Kind::mex) return meaning;
    StripCutter cutter(scene.region);
    play(scene, execution, [&](const Segment& segment) {
        cutter.cut(segment,
                   [&](const Strip& strip) { meaning.indices = std::max(meaning.indices, strip.largest() + 1); });
    });
    return meaning;
}

}  // namespace whorl
