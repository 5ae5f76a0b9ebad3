#include "core/engine/mex/mex_engine.hpp"

#include <limits>

#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t largestValue = std::numeric_limits<Value>::max() - 1;  // one more marks cells outside a frame

std::vector<Point> reversed(std::vector<Point> leaps) {
    for (Point& leap : leaps) leap = -1 * leap;
    return leaps;
}

}  // namespace

MexEngine::MexEngine(const Rules& rules, Progress& progress)
    : board_(rules.board()),
      progress_(progress),
      reach_(rules.reach),
      sources_(board_, reversed(rules.seats[0].leaps), reach_) {
    for (const Point ride : rules.seats[0].rides) {
        const RideLines names(ride, {1, 0});
        rides_.push_back({names, std::vector<std::deque<Used>>(names.families())});
    }
}

Segment MexEngine::next() {
    const Cell first = finished_;
    finished_ = segmentEnd(board_, first);
    // A path without runs may come back beside any earlier cell.
    const Cell needed = reach_ == 0         ? first
                        : board_.straight() ? board_.firstCell(std::max<Shell>(board_.shellOf(first) - reach_, 0))
                                            : 0;
    values_.cover(needed, finished_);
    for (Cell cell = first; cell < finished_; cell = sources_.run().end()) {
        sources_.follow(cell);
        fillRun();
    }
    progress_.tick();

    const std::span<const Value> values(&values_[first], finished_ - first);
    unsigned bits = 1;
    for (const Value value : values) bits |= value;
    Segment segment{first, finished_ - first, Planes(static_cast<int>(std::bit_width(bits)), finished_ - first)};
    segment.values.write(0, values);
    return segment;
}

// Without riders, a piece with few leaps needs only one word for the values around a cell.
void MexEngine::fillRun() {
    const Run& run = sources_.run();
    RunLeaps::Landings earlier = sources_.landings();
    const bool few = rides_.empty() && earlier.offsets.size() + earlier.sums.size() < wordBits;
    const Interval inner = few ? sources_.inner() : Interval{run.end(), run.end()};
    std::erase_if(earlier.offsets, [](Cell offset) { return offset > 0; });
    std::erase_if(earlier.sums, [&](Cell sum) { return sum > 2 * inner.begin; });
    for (Cell cell = run.first; cell < inner.begin; ++cell) fillCell(cell);
    for (Cell cell = inner.begin; cell < inner.end; ++cell) {
        Word seen = 0;
        earlier.forEach(cell, [&](Cell source) { seen |= Word{1} << values_[source]; });
        values_[cell] = static_cast<Value>(std::countr_one(seen));
    }
    for (Cell cell = inner.end; cell < run.end(); ++cell) fillCell(cell);
}

void MexEngine::fillCell(Cell cell) {
    nearby_.clear();
    sources_.forEachTarget(cell, [&](Cell source) {
        if (source < cell) nearby_.push_back(values_[source]);
    });
    lines_.clear();
    for (Ride& ride : rides_) {
        const RideLines::Name name = ride.names.nameOf(sources_.run().pointAt(cell));
        std::deque<Used>& family = ride.families[name.family];
        const std::size_t index = name.index >= 0 ? 2 * name.index : -2 * name.index - 1;
        if (index >= family.size()) family.resize(index + 1);
        lines_.push_back(&family[index]);
    }

    const Value value = values_[cell] = leastUnused();
    for (Used* const line : lines_) {
        if (wordOf(value) >= std::ssize(line->words)) line->words.resize(wordOf(value) + 1);
        setBit(line->words.data(), value);
        while (line->full < line->words.size() && line->words[line->full] == allBits) ++line->full;
    }
}

Value MexEngine::leastUnused() {
    std::size_t word = 0;
    for (const Used* const line : lines_) word = std::max(word, line->full);
    for (;; ++word) {
        Word seen = 0;
        for (const Used* const line : lines_) seen |= word < line->words.size() ? line->words[word] : 0;
        for (const Value value : nearby_)
            seen |= static_cast<Word>(value / wordBits == static_cast<std::int64_t>(word)) << placeOf(value);
        if (seen == allBits) continue;
        const std::size_t value = word * wordBits + std::countr_one(seen);
        if (value > largestValue)
            throw Error("a mex value has passed 65,534, the most that a cell can hold; ask for fewer cells");
        return static_cast<Value>(value);
    }
}

}  // namespace whorl
