#pragma once

#include <vector>

#include "whorl/geometry.hpp"

/// The rules, as literally as they can be written. It shares no logic with the library.
namespace reference {

using whorl::BoardKind;
using whorl::Cell;
using whorl::Point;

/// The position of a cell, found by walking the path.
Point pointOf(BoardKind board, Cell cell);

/// The leaps of an m:n leaper.
std::vector<Point> leaps(BoardKind board, int m, int n);

struct Piece {
    std::vector<Point> leaps;
    std::vector<Point> rides;

    [[nodiscard]] bool attacks(Point from, Point to) const;
};

struct Game {
    BoardKind board = BoardKind::square;
    std::vector<Piece> pieces;
    std::vector<std::vector<bool>> attacks;
};

/// The cell taken on each turn, until every player has placed a piece on or beyond cell `end`.
/// Gives up, and returns nothing, if a player gets as far as `farthest` first.
std::vector<Cell> play(const Game& game, Cell end, Cell farthest = 4'000'000);

/// For cells 0 to end - 1: 0, or the player counted from 1.
std::vector<int> owners(const std::vector<Cell>& moves, std::size_t players, Cell end);

std::vector<int> mex(BoardKind board, const Piece& piece, Cell end);

}  // namespace reference
