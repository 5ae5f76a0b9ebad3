#pragma once

#include <array>
#include <vector>

#include "whorl/geometry.hpp"

namespace whorl {

/// A colouring of the whole plane that repeats in two directions.
struct Texture {
    /// The two shortest translations that leave it as it is, anticlockwise. All others are sums of them.
    std::array<Point, 2> lattice;
    /// The unit cell is a brick with its bottom left cell at (0, 0). It repeats by (width, 0) and (shift, height).
    Coordinate width = 1;
    Coordinate height = 1;
    Coordinate shift = 0;
    std::vector<int> cells;  ///< Row by row from the bottom: 0 if empty, or else the player, from 1.

    [[nodiscard]] std::size_t indexOf(Point point) const;
    [[nodiscard]] int at(Point point) const { return cells[indexOf(point)]; }
};

}  // namespace whorl
