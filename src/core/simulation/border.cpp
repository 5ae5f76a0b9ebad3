#include "core/simulation/border.hpp"

#include <algorithm>
#include <utility>

#include "core/simulation/turn_clock.hpp"

namespace whorl {

constexpr Coordinate side = squareSegmentSide;
static_assert(longestLeap <= side / 2, "the small shells before the first square segment reach nothing beyond it");

/// No square segment fits between these probes.
bool Border::reaches(Point point, Cell end) const {
    constexpr std::array<Point, 4> corners{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
    return std::ranges::any_of(corners, [&](Point corner) {
        const Point probe = point + rules_.reach * corner;
        return rules_.board().cellAt({std::max<Coordinate>(probe.x, 0), std::max<Coordinate>(probe.y, 0)}) >= end;
    });
}

void Border::add(const Segment& segment) {
    const Coordinate reach = rules_.reach;
    if (reach == 0 || segment.end() % (side * side) != 0) return;
    const Point last = rules_.board().pointAt(segment.end() - 1);
    const Point corner{last.x / side * side, last.y / side * side};
    // The square's edges and corners: the cells of each have the same squares within reach.
    const std::array<Interval, 3> thirds{{{0, reach}, {reach, side - reach}, {side - reach, side}}};
    Words near(wordsFor(segment.size));
    for (const Interval rows : thirds) {
        for (const Interval columns : thirds) {
            if (!reaches(corner + Point{columns.begin, rows.begin}, segment.end())) continue;
            for (Coordinate y = rows.begin; y < rows.end; ++y) {
                for (Coordinate x = columns.begin; x < columns.end; ++x)
                    setBit(near.data(), rules_.board().cellAt(corner + Point{x, y}) - segment.first);
            }
        }
    }
    TurnClock clock(segment.before);
    const bool timed = rules_.hasPlayers();
    std::array<Value, wordBits> values{};
    for (std::int64_t first = 0, counted = 0; first < segment.size; first += wordBits) {
        const Word wanted = near.data()[wordOf(first)];
        if (wanted == 0) continue;
        if (timed) clock.count(segment.values, {std::exchange(counted, first + wordBits), first});
        segment.values.read(first, values);
        for (int i = 0; i < wordBits; ++i) {
            if (values[i] == 0) continue;
            if ((wanted >> i & 1) != 0)
                outposts_.push_back({segment.first + first + i, timed ? clock.next(values[i]) : 0, values[i]});
            if (timed) clock.count(values[i]);
        }
    }
    if (outposts_.size() > 2 * pruned_ + side * side) before(segment.end());
}

const std::vector<Outpost>& Border::before(Cell cell) {
    std::erase_if(outposts_,
                  [&](const Outpost& outpost) { return !reaches(rules_.board().pointAt(outpost.cell), cell); });
    pruned_ = outposts_.size();
    return outposts_;
}

}  // namespace whorl
