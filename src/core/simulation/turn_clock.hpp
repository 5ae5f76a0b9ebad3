#pragma once

#include <algorithm>
#include <vector>

#include "core/board/segment.hpp"
#include "core/game/rules.hpp"

namespace whorl {

/// Recovers the order of play from the owners alone. A seat's pieces lie along the path in the order they were
/// placed, so counting them gives the turn of each. Owners are seats, from 1.
class TurnClock {
public:
    /// From each seat's pieces so far. Throws if the turns have outgrown 64 bits.
    explicit TurnClock(std::span<const Cell> before);

    [[nodiscard]] Turn seats() const { return std::ssize(next_); }
    /// The turn of the owner's first piece beyond those counted.
    [[nodiscard]] Turn next(Value owner) const { return next_[owner - 1]; }
    [[nodiscard]] Turn earliest() const { return *std::ranges::min_element(next_); }

    /// How many turns after the average seat the owner came by here.
    [[nodiscard]] double lag(Value owner) const {
        return (static_cast<double>(next(owner) - origin_) * static_cast<double>(seats()) - sum_) /
               static_cast<double>(seats());
    }

    void count(Value owner, std::int64_t pieces = 1) {
        next_[owner - 1] += pieces * seats();
        sum_ += static_cast<double>(pieces * seats());
    }

    void count(const Planes& owners, Interval positions);

private:
    std::vector<Turn> next_;
    Turn origin_ = 0;  // near them all, unless the seats have drifted far apart
    double sum_ = 0;   // of the next turns, from the origin
};

/// For each cell of a segment, the turn on which a seat came by it. On a spiral of its own, only for a whole shell.
std::vector<Turn> visitsOf(int seat, const Segment& segment, const Rules& rules);

/// For each cell of such a segment, the turn on which it was taken, or 0.
std::vector<Turn> turnsIn(const Segment& segment, const Rules& rules);

}  // namespace whorl
