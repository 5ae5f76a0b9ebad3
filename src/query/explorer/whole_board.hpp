#pragma once

#include "core/board/region.hpp"

namespace whorl::explorer {

/// As many whole shells as a frame may have.
inline Frame wholeBoard(BoardKind kind) {
    const Board& board = boardOf(kind);
    return Frame::shells(std::min(board.shellOf(mostFrameCells) - 1, board.farthestShell()));
}

}  // namespace whorl::explorer
