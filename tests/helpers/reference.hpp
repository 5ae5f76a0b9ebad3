#pragma once

#include <map>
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
    std::vector<std::vector<bool>> attacks;  ///< By player.
    std::vector<int> teams = {};             ///< From 1. If empty, each seat is a player.
    std::vector<int> spirals = {};           ///< Quarter turns to the left, and 4 more if it turns clockwise.
    std::map<Cell, int> start = {};          ///< The player who has a piece there, or 0 for a hole.

    [[nodiscard]] int playerOf(std::size_t seat) const {
        return teams.empty() ? static_cast<int>(seat) + 1 : teams[seat];
    }
};

/// The cell taken on each turn, until every seat has passed cell `end`.
/// Gives up, and returns nothing, if a player gets as far as `farthest` first.
std::vector<Cell> play(const Game& game, Cell end, Cell farthest = 4'000'000);

/// For cells 0 to end - 1: 0, or the player counted from 1.
std::vector<int> owners(const std::vector<Cell>& moves, std::size_t players, Cell end);

/// The same by player, with the pieces that were put.
std::vector<int> owners(const std::vector<Cell>& moves, const Game& game, Cell end);

std::vector<int> mex(BoardKind board, const Piece& piece, Cell end);

}  // namespace reference
