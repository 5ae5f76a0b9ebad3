#include "core/engine/mex/mex_engine.hpp"

#include <limits>

#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::int64_t largestValue = std::numeric_limits<Value>::max() - 1;  // one more marks cells outside a frame

std::vector<Point> reversed(std::vector<Point> leaps) {
    for (Point& leap : leaps) leap = -1 * leap;
    return leaps;
}

}  // namespace

MexEngine::MexEngine(const Rules& rules, Progress& progress, const Checkpoint& start)
    : Engine(rules, start, unbounded, progress),
      sources_(board(), reversed(rules.seats[0].leaps), rules.reach),
      lines_(rules.seats[0].rides) {
    skipRim();
    values_.cover(oldestSource(start.cell), start.cell);
    for (const SharedSegment& shell : start.rim) shell->values.read(0, std::span(&values_[shell->first], shell->size));
    for (const Outpost& outpost : start.outposts) values_[outpost.cell] = outpost.value;
    if (!start.lines.empty()) lines_.restore(start.lines);
}

void MexEngine::save(Checkpoint& checkpoint) const { lines_.save(checkpoint.lines); }

// A path without runs may come back beside any earlier cell.
Cell MexEngine::oldestSource(Cell cell) const {
    return board().straight() || rules().reach == 0 ? rimStart(rules(), cell) : 0;
}

Segment MexEngine::finish(Cell first, std::span<Cell> /*counts*/) {
    const Cell end = segmentEnd(board(), first);
    values_.cover(oldestSource(first), end);
    for (Cell cell = first; cell < end; cell = sources_.run().end()) {
        sources_.follow(cell);
        fillRun();
    }
    progress().tick();

    const std::span<const Value> values(&values_[first], end - first);
    unsigned bits = 1;
    for (const Value value : values) bits |= value;
    Segment segment{first, end - first, Planes(static_cast<int>(std::bit_width(bits)), end - first)};
    segment.values.write(0, values);
    return segment;
}

// Without riders, a piece with few leaps needs only one word for the values around a cell.
void MexEngine::fillRun() {
    const Run& run = sources_.run();
    RunLeaps::Landings earlier = sources_.landings();
    const bool few = lines_.rides() == 0 && earlier.offsets.size() + earlier.sums.size() < wordBits;
    const Interval inner = few ? sources_.inner() : Interval{run.end(), run.end()};
    std::erase_if(earlier.offsets, [](Cell offset) { return offset > 0; });
    std::erase_if(earlier.sums, [&](Cell sum) { return sum > 2 * inner.begin; });
    lines_.follow(run);
    fillCells({run.first, inner.begin});
    for (Cell cell = inner.begin; cell < inner.end; ++cell) {
        Word seen = 0;
        earlier.forEach(cell, [&](Cell source) { seen |= Word{1} << values_[source]; });
        values_[cell] = static_cast<Value>(std::countr_one(seen));
    }
    fillCells({inner.end, run.end()});
}

void MexEngine::fillCells(Interval cells) {
    switch (lines_.rides()) {
        case 2: return fillWithRides<2>(cells);
        case 3: return fillWithRides<3>(cells);
        case 4: return fillWithRides<4>(cells);
        case 6: return fillWithRides<6>(cells);
        default: return fillWithRides<std::dynamic_extent>(cells);
    }
}

template <std::size_t rides>
void MexEngine::fillWithRides(Interval cells) {
    const bool leaps = rules().reach > 0;
    for (Cell cell = cells.begin; cell < cells.end; ++cell) {
        if (leaps) {
            nearby_.clear();
            sources_.forEachTarget(cell, [&](Cell source) {
                if (source < cell) nearby_.push_back(values_[source]);
            });
        }
        const std::int64_t value = lines_.addLeast<rides>(cell - sources_.run().first, nearby_);
        if (value > largestValue)
            throw Error("a mex value has passed 65,534, the most that a cell can hold; ask for fewer cells");
        values_[cell] = static_cast<Value>(value);
    }
}

}  // namespace whorl
