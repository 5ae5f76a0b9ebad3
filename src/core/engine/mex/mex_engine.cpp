#include "core/engine/mex/mex_engine.hpp"

#include <limits>
#include <utility>

#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t largestValue = std::numeric_limits<Value>::max() - 1;  // one more marks cells outside a frame

std::vector<Point> reversed(std::vector<Point> leaps) {
    for (Point& leap : leaps) leap = -1 * leap;
    return leaps;
}

}  // namespace

MexEngine::MexEngine(const Rules& rules, Progress& progress, const Checkpoint& start)
    : Engine(rules, start, unbounded, progress), sources_(board(), reversed(rules.seats[0].leaps), rules.reach) {
    for (const Point ride : rules.seats[0].rides) {
        const RideLines names(ride, {1, 0});
        rides_.push_back({names, std::vector<std::deque<Used>>(names.families())});
    }
    values_.cover(oldestSource(start.cell), start.cell);
    for (const SharedSegment& shell : start.rim) shell->values.read(0, std::span(&values_[shell->first], shell->size));
    for (const Outpost& outpost : start.outposts) values_[outpost.cell] = outpost.value;
    if (!start.lines.empty()) restoreLines(start.lines);
}

// For each family its number of lines, and for each line its number of words and those words.
void MexEngine::save(Checkpoint& checkpoint) const {
    std::vector<Word>& saved = checkpoint.lines;
    for (const Ride& ride : rides_) {
        for (const std::deque<Used>& family : ride.families) {
            saved.push_back(family.size());
            for (const Used& line : family) {
                saved.push_back(line.words.size());
                saved.insert(saved.end(), line.words.begin(), line.words.end());
            }
        }
    }
}

void MexEngine::restoreLines(std::span<const Word> saved) {
    const auto takeCount = [&] {
        if (saved.empty() || saved.front() >= saved.size()) throw Error("a checkpoint does not fit its game");
        return std::exchange(saved, saved.subspan(1)).front();
    };
    for (Ride& ride : rides_) {
        for (std::deque<Used>& family : ride.families) {
            family.resize(takeCount());
            for (Used& line : family) {
                const std::size_t words = takeCount();
                line.words.assign(saved.data(), saved.data() + words);
                saved = saved.subspan(words);
            }
        }
    }
}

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
