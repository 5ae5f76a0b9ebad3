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

/// A segment that is held by whoever still needs it.
using SharedSegment = std::shared_ptr<const Segment>;

/// Adds each seat's pieces on some positions to its count.
void countPieces(const Planes& owners, Interval positions, std::span<Cell> counts);

/// The size of a segment in the large shells of a board without runs. It fills a square.
constexpr Coordinate squareSegmentSide = 512;

/// A segment is a shell, or a part of one on a board whose shells double in side.
Cell segmentEnd(const Board& board, Cell first);

}  // namespace whorl
