#include "engine/mex/mex_engine.hpp"

#include <limits>

#include "support/machine.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t largestValue = std::numeric_limits<Value>::max() - 1;  // one more marks cells outside a frame

}  // namespace

MexEngine::MexEngine(const Rules& rules, Watch& watch) : board_(rules.board()), watch_(watch), reach_(rules.reach) {
    for (const Point leap : rules.players[0].leaps) sources_.push_back(-1 * leap);
    for (const Point ride : rules.players[0].rides) {
        const RideLines names(ride, {1, 0});
        rides_.push_back({names, std::vector<std::deque<Used>>(names.families())});
    }
}

Segment MexEngine::next() {
    const Cell first = finished_;
    finished_ = segmentEnd(board_, first);
    const bool forgets = board_.straight() || sources_.empty();
    const Cell needed =
        board_.straight() ? board_.firstCell(std::max<Shell>(board_.shellOf(first) - reach_, 0)) : first;
    if (forgets && needed - kept_ > 2 * (finished_ - needed)) {
        values_.erase(values_.begin(), values_.begin() + (needed - kept_));
        kept_ = needed;
    }
    if (finished_ - kept_ > static_cast<Cell>(values_.capacity())) {
        requireMemory(static_cast<double>(values_.size() * sizeof(Value)), "keeping the earlier mex values",
                      "ask for fewer cells");
    }
    values_.resize(finished_ - kept_);

    for (Cell cell = first; cell < finished_;) {
        const Run run = board_.runAt(cell);
        fillRun(run);
        cell = run.end();
    }
    watch_.tick();

    const std::span<const Value> values(&at(first), finished_ - first);
    unsigned bits = 1;
    for (const Value value : values) bits |= value;
    Segment segment{first, finished_ - first, Planes(static_cast<int>(std::bit_width(bits)), finished_ - first)};
    segment.values.write(0, values);
    return segment;
}

// Away from the corners a leap is a fixed difference of cell numbers, and few leaps need only one word of values.
void MexEngine::fillRun(const Run& run) {
    Interval inner = Interval{run.first, run.end()}.widened(-2 * reach_ - 1);
    std::vector<Cell> offsets;
    if (inner.empty() || !rides_.empty() || std::ssize(sources_) >= wordBits) inner = {run.end(), run.end()};
    for (std::size_t i = 0; i < sources_.size() && !inner.empty(); ++i) {
        const Cell offset = board_.cellAt(run.pointAt(inner.begin) + sources_[i]) - inner.begin;
        if (board_.cellAt(run.pointAt(inner.begin + 1) + sources_[i]) != inner.begin + 1 + offset) {
            inner = {run.end(), run.end()};  // that shell runs the other way
        }
        if (offset < 0) offsets.push_back(offset);
    }

    for (Cell cell = run.first; cell < inner.begin; ++cell) fillCell(cell, run.pointAt(cell));
    for (Cell cell = inner.begin; cell < inner.end; ++cell) {
        Value* const here = &at(cell);
        Word seen = 0;
        for (const Cell offset : offsets) seen |= Word{1} << here[offset];
        *here = static_cast<Value>(std::countr_one(seen));
    }
    for (Cell cell = inner.end; cell < run.end(); ++cell) fillCell(cell, run.pointAt(cell));
}

void MexEngine::fillCell(Cell cell, Point point) {
    nearby_.clear();
    for (const Point source : sources_) {
        const Cell earlier = board_.cellAt(point + source);
        if (earlier != offBoard && earlier < cell) nearby_.push_back(at(earlier));
    }
    lines_.clear();
    for (Ride& ride : rides_) {
        const RideLines::Name name = ride.names.nameOf(point);
        std::deque<Used>& family = ride.families[name.family];
        const std::size_t index = name.index >= 0 ? 2 * name.index : -2 * name.index - 1;
        if (index >= family.size()) family.resize(index + 1);
        lines_.push_back(&family[index]);
    }

    const Value value = at(cell) = leastUnused();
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
