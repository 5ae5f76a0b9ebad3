#pragma once

#include <vector>

namespace whorl {

/// A convex part of the board that looks even from afar.
struct Patch {
    /// In the board's coordinates, axial on the hex board. A cell is the unit square around its point.
    struct Corner {
        double x = 0;
        double y = 0;
    };

    std::vector<Corner> corners;  ///< In order, either way round.
    std::vector<double> shares;   ///< Of the area, by value. They add up to 1.
};

}  // namespace whorl
