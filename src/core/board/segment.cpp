#include "core/board/segment.hpp"
#include "core/bits/kernels.hpp"

namespace whorl {

void countPieces(const Planes& owners, Interval positions, std::span<Cell> counts) {
    std::array<Cell, wordBits + 1> found{};
    kernels::tally(owners, positions, std::span(found).first(counts.size() + 1));
    for (std::size_t seat = 0; seat < counts.size(); ++seat) counts[seat] += found[seat + 1];
}

Cell segmentEnd(const Board& board, Cell first) {
    constexpr Cell largestSquare = squareSegmentSide * squareSegmentSide;
    const Cell shellEnd = board.firstCell(board.shellOf(first) + 1);
    return board.straight() ? shellEnd : std::min(shellEnd, (first / largestSquare + 1) * largestSquare);
}

}  // namespace whorl
