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

IndexScheme Scene::scheme() const {
    const int players = rules.count();
    if (rules.rule == Rule::mex) return {IndexScheme::Kind::mex, 0, 1};
    if (view.colourBy == ColourBy::record) return {IndexScheme::Kind::record, players, 2 * players + 1};
    if (view.colourBy == ColourBy::turn) return {IndexScheme::Kind::lead, players, leadShades + 1};
    return {IndexScheme::Kind::owner, players, players + 1};
}

void play(const Scene& scene, const Execution& execution, const std::function<void(const Segment&)>& consume) {
    const Cell end = scene.region.end;
    Progress progress(execution, "playing");
    std::unique_ptr<Engine> engine = makeEngine(scene.rules, end, progress);
    if (scene.view.turns || scene.view.colourBy != ColourBy::owner)
        engine = std::make_unique<ViewFilter>(std::move(engine), scene);

    std::optional<BackgroundQueue<std::vector<Segment>>> queue;
    if (end > 2 * batchCells && threadCount(execution) > 1) {
        queue.emplace([&](const std::vector<Segment>& batch) { std::ranges::for_each(batch, consume); });
    }
    std::vector<Segment> batch;
    for (Cell done = 0; done < end;) {
        Segment segment = engine->next();
        done = std::min(segment.end(), end);
        segment.size = done - segment.first;
        progress.reach(static_cast<double>(done) / static_cast<double>(end));
        if (!queue) {
            consume(segment);
            continue;
        }
        batch.push_back(std::move(segment));
        if (done == end || done - batch.front().first >= batchCells) queue->send(std::exchange(batch, {}));
    }
    engine.reset();
    if (queue) queue->finish();
}

ColourGrid simulate(const Scene& scene, const Execution& execution) {
    Painter painter(scene.region, scene.scheme());
    play(scene, execution, [&](const Segment& segment) { painter.paint(segment); });
    return painter.finish();
}

ColourGrid simulate(const Game& game, const Frame& frame, const View& view, const Execution& execution) {
    return simulate(Scene(game, frame, view), execution);
}

IndexScheme measuredScheme(const Scene& scene, const Execution& execution) {
    IndexScheme scheme = scene.scheme();
    if (scheme.kind != IndexScheme::Kind::mex) return scheme;
    StripCutter cutter(scene.region);
    play(scene, execution, [&](const Segment& segment) {
        cutter.cut(segment,
                   [&](const Strip& strip) { scheme.indices = std::max(scheme.indices, strip.largest() + 1); });
    });
    return scheme;
}

}  // namespace whorl
