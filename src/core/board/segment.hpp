#pragma once

#include "core/bits/planes.hpp"
#include "core/board/board.hpp"

namespace whorl {

/// The final values of consecutive cells. Position 0 of the planes is cell `first`.
struct Segment {
    Cell first = 0;
    Cell size = 0;
    Planes values;
    /// By seat, the pieces that it placed on earlier cells. Empty under the mex rule.
    std::vector<Cell> before = {};

    [[nodiscard]] Cell end() const { return first + size; }
};

/// A segment is a shell, or a part of one on a board whose shells double in side.
Cell segmentEnd(const Board& board, Cell first);

}  // namespace whorl
