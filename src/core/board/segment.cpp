#include "core/board/segment.hpp"

namespace whorl {

Cell segmentEnd(const Board& board, Cell first) {
    constexpr Cell largestSquare = Cell{1} << 18;
    const Cell shellEnd = board.firstCell(board.shellOf(first) + 1);
    return board.straight() ? shellEnd : std::min(shellEnd, first + largestSquare);
}

}  // namespace whorl
