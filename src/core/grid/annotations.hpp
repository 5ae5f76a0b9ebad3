#pragma once

#include <optional>
#include <vector>

#include "core/bits/words.hpp"
#include "whorl/geometry.hpp"

namespace whorl {

/// Bit p stands for player p, counted from 0.
using PlayerSet = std::uint64_t;

/// What a diagram may show of its cells besides their colours. Each list is empty unless it was asked for,
/// and otherwise has one entry for each place within the grid's bounds.
struct Annotations {
    Window bounds;
    Cell firstNumber = 0;     ///< What cell 0 is called.
    std::vector<int> owners;  ///< Players, from 1.
    std::vector<int> seats;   ///< From 1.
    std::vector<Turn> turns;  ///< 0 for an empty cell, and for a piece that was put.
    std::vector<PlayerSet> attackers;
    // Only for a board after some turns, and only if they lie in the frame:
    std::optional<Point> lastPlaced;
    std::vector<std::optional<Point>> nextCells;  ///< By player, for the seat of theirs that moves next.

    [[nodiscard]] std::size_t places() const { return bounds.width() * bounds.height(); }
    [[nodiscard]] std::size_t placeOf(Coordinate column, Coordinate y) const {
        return (y - bounds.bottom) * bounds.width() + column - bounds.left;
    }
};

}  // namespace whorl
