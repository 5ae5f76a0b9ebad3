#pragma once

#include "core/board/board.hpp"
#include "whorl/game.hpp"

namespace whorl {

/// A straight part of a seat's path, within one run of the board. The seat numbers the cells of each shell in its own
/// order, and those numbers are its positions. On the board's own spiral they are the cell numbers.
struct Leg {
    Run own;     ///< By position.
    Run shared;  ///< The board's run.
    bool backward = false;

    [[nodiscard]] Cell cellAt(Cell position) const { return shared.project(own.pointAt(position)); }
    [[nodiscard]] Interval cellsOf(Interval positions) const {
        return Interval::between(cellAt(positions.begin), cellAt(positions.end - 1));
    }
};

/// In the order of Spiral.
const std::vector<std::string>& spiralNames();

/// The leg that holds a position, which lies in that shell of the square board.
Leg legAt(Spiral spiral, Shell shell, Cell position);

}  // namespace whorl
