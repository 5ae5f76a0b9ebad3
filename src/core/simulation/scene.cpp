#include "core/simulation/scene.hpp"
#include "core/simulation/proof_search.hpp"

#include <utility>

#include "core/grid/strips.hpp"
#include "core/simulation/reader.hpp"
#include "core/simulation/turn_clock.hpp"
#include "core/simulation/turn_limit.hpp"
#include "core/simulation/view_filter.hpp"
#include "core/support/background_queue.hpp"
#include "core/support/threads.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// Takes segments to a consumer, in a long job on a second thread. Whichever thread has time refines them.
class SegmentSender {
public:
    SegmentSender(const SceneConsumer& consumer, const Execution& execution)
        : consumer_(consumer), patience_(threadCount(execution) > 1 && !consumer.quick ? 2 * batchCells : unbounded) {}

    void send(SharedSegment segment) {
        if (!queue_) patience_ -= segment->size;
        if (!queue_ && patience_ >= 0) return consumer_.segment(*refined(segment));
        if (!queue_)
            queue_.emplace([this](const Batch& batch) {
                for (const SharedSegment& each : batch.segments)
                    consumer_.segment(batch.refined ? *each : *refined(each));
            });
        batch_.cells += segment->size;
        batch_.segments.push_back(batch_.refined ? refined(segment) : std::move(segment));
        if (batch_.cells < batchCells) return;
        const std::size_t waiting = queue_->send(std::exchange(batch_, {}));
        batch_.refined = waiting > 2;
    }

    /// Waits until all is consumed.
    void flush() {
        if (!queue_) return;
        queue_->send(std::exchange(batch_, {}));
        queue_->finish();
        queue_.reset();
    }

private:
    struct Batch {
        std::vector<SharedSegment> segments;
        Cell cells = 0;
        bool refined = false;
    };

    [[nodiscard]] SharedSegment refined(const SharedSegment& segment) const {
        return consumer_.refine ? consumer_.refine(segment) : segment;
    }

    /// So many that waking the second thread costs next to nothing.
    static constexpr Cell batchCells = Cell{1} << 19;

    const SceneConsumer& consumer_;
    Cell patience_;  // the cells still to go before a thread is worth starting
    Batch batch_;
    std::optional<BackgroundQueue<Batch>> queue_;
};

/// The parts of a segment's cells that can be in a region.
std::vector<Interval> partsIn(const Region& region, Interval cells) {
    if (!region.windowed || !region.board().straight()) return {cells};
    std::vector<Interval> parts;
    for (const Strip& strip : runsWithin(region.board(), cells, region.bounds)) parts.push_back(strip.positions);
    return parts;
}

}  // namespace

Scene::Scene(Simulation played, const Frame& frame, const View& wanted)
    : simulation(std::move(played)), rules(simulation.history().rules()), region(rules.boardKind, frame), view(wanted) {
    if (!rules.hasPlayers() && (view.turns || view.colourBy != ColourBy::owner))
        throw UsageError("the mex rule has no turns and no records");
    if (view.turns && (*view.turns < 0 || *view.turns > mostFrameCells))
        throw UsageError("the number of turns must be from 0 to 2*10^18");
}

IndexScheme Scene::scheme() const { return ViewFilter(rules, view).scheme(); }

void readSeats(const Scene& scene, Interval stretch, const Execution& execution, const SceneConsumer& consumer) {
    const Rules& rules = scene.rules;
    const Board& board = rules.board();
    const std::optional<Turn> turns = scene.view.turns;
    const bool offers = consumer.formula && takesFormulas(scene.view);
    const Window& bounds = scene.region.bounds;
    if (!offers && stretch.size() > mostCells && bounds.width() > mostCells / bounds.height())
        throw UsageError("that needs every cell of the frame, and a job may read at most 10^15");
    if (!turns || *turns > mostCells / mostSeats) requireReach(scene.simulation.history(), stretch.end, execution);
    Progress progress(execution, "playing");
    std::optional<Reader> reader;
    reader.emplace(scene.simulation.history(), Reach{stretch.end, stretch.end, consumer.watch}, progress);
    Passed over;
    if (turns)
        over = [&](Cell, std::span<const Cell> before) {
            return std::ranges::min(before) >= ceilDiv(*turns, rules.count());
        };
    SegmentSender sender(consumer, execution);
    const Cell firstEmpty =
        std::max(rules.fixtures.empty() ? 0 : rules.fixtures.back().cell + 1, board.firstCell(emptyFormulaBase));
    bool offeredEmpty = false;
    for (Cell cell = stretch.begin, offered = 0; cell < stretch.end;) {
        if (reader && !reader->seek(cell, over)) reader.reset();
        const Formula* const formula = reader ? reader->formula().get() : nullptr;
        if (reader && formula == nullptr) {
            cell = reader->played()->end();
            sender.send(reader->played());
            continue;
        }
        if (formula != nullptr && offers && cell >= offered) {
            offered = std::min(cellsOf(*formula, board).end, stretch.end);
            sender.flush();
            cell = consumer.formula(*formula, {cell, offered});
            continue;
        }
        if (!reader && cell >= firstEmpty && !std::exchange(offeredEmpty, true)) {
            sender.flush();
            if (!board.straight() && consumer.emptyCells) cell = consumer.emptyCells({cell, stretch.end});
            if (board.straight() && consumer.formula) cell = consumer.formula(emptyFormula(rules), {cell, stretch.end});
            continue;
        }
        const Interval cells{cell, std::min(segmentEnd(board, cell), stretch.end)};
        for (const Interval part : partsIn(scene.region, cells)) {
            // Once the turns are over, the rest is blank.
            sender.send(std::make_shared<const Segment>(
                formula != nullptr ? formula->segment(part)
                                   : Segment{part.begin, part.size(), Planes(rules.ownerDepth(), part.size()),
                                             std::vector<Cell>(rules.count(), ceilDiv(*turns, rules.count()))}));
        }
        cell = cells.end;
        progress.reach(static_cast<double>(cell - stretch.begin) / static_cast<double>(stretch.size()));
    }
    reader.reset();
    sender.flush();
}

void play(const Scene& scene, Interval stretch, const Execution& execution, const SceneConsumer& consumer) {
    const ViewFilter filter(scene.rules, scene.view);
    SceneConsumer filtered = consumer;
    filtered.refine = [&](const SharedSegment& segment) {
        if (segment->end() <= stretch.end && filter.keeps(*segment)) return segment;
        Segment shown = filter.apply(*segment);
        shown.size = std::min(shown.size, stretch.end - shown.first);
        return std::make_shared<const Segment>(std::move(shown));
    };
    readSeats(scene, stretch, execution, filtered);
}

void play(const Scene& scene, const Execution& execution, const std::function<void(const Segment&)>& consume) {
    play(scene, scene.region.stretch(), execution, {consume});
}

IndexScheme measuredScheme(const Scene& scene, const Execution& execution) {
    IndexScheme scheme = scene.scheme();
    if (!scheme.openEnded) return scheme;
    StripCutter cutter(scene.region);
    play(scene, execution, [&](const Segment& segment) {
        cutter.cut(segment,
                   [&](const Strip& strip) { scheme.indices = std::max(scheme.indices, strip.largest() + 1); });
    });
    return scheme;
}

Shell lastBusyShell(const Scene& scene, const Execution& execution) {
    const Rules& rules = scene.rules;
    const Turn turns = scene.view.turns.value_or(0);
    Progress progress(execution, "playing");
    Reader reader(scene.simulation.history(), {unbounded, turns}, progress);
    reader.seek(scene.region.end - 1, [&](Cell, std::span<const Cell> before) {
        return std::ranges::min(before) >= std::max<Cell>(ceilDiv(turns, rules.count()), 1);
    });
    const Cell lastPut = rules.fixtures.empty() ? 0 : rules.fixtures.back().cell;
    return std::min(rules.board().shellOf(std::max(reader.segment(1)->first, lastPut)), scene.region.lastShell());
}

Turn lastTurnOf(const Scene& scene, const Execution& execution) {
    const Cell end = scene.region.end;
    requireReach(scene.simulation.history(), end, execution);
    Progress progress(execution, "playing");
    Reader reader(scene.simulation.history(), {end, end}, progress);
    reader.seek(end - 1);
    const SharedSegment segment = reader.segment(1);
    const std::vector<Turn> turns = turnsIn(*segment, scene.rules);
    const TurnClock clock(segment->before);
    Turn last = std::max<Turn>(*std::max_element(turns.begin(), turns.begin() + (end - segment->first)), 1);
    for (int owner = 1; owner <= clock.seats(); ++owner) last = std::max(last, clock.next(owner) - clock.seats());
    return last;
}

}  // namespace whorl
