#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "whorl/geometry.hpp"

namespace whorl {

/// One way of attacking. A piece is a list of these.
struct Movement {
    Point leap;
    bool symmetric = true;  ///< With every rotation and reflection that the board has.
    bool rides = false;     ///< With every non-zero multiple; riders are never blocked.
    bool pawn = false;      ///< Points along the compass, which the hex board lacks.
};

struct Piece {
    std::string name;
    std::vector<Movement> movements;
};

/// Reads a name ("knight"), a leaper ("3:2"), a rider ("2:1-rider"), one offset ("1/-2")
/// or a compound of these ("knight+wazir").
Piece piece(std::string_view text);

/// Reads a list of pieces, such as "knight,3:2" or "knight zebra".
std::vector<Piece> pieces(std::string_view text);

/// Row i, column j is true if player i attacks player j.
using AttackMatrix = std::vector<std::vector<bool>>;

/// Reads rows such as "011,001,100".
AttackMatrix attackMatrix(std::string_view text);

enum class Rule : std::uint8_t {
    turns,  ///< Players take turns on the lowest cell that is open to them.
    mex,    ///< Each cell gets the least value that no earlier cell attacking it has. Takes one piece.
};

/// One of the eight spirals from cell 0 of the square board, by its first step and the way that it then turns.
enum class Spiral : std::uint8_t { east, north, west, south, eastCw, northCw, westCw, southCw };

/// A piece that stands on the board before turn 1. It is the piece of its player's first seat.
struct Put {
    Place place;
    int player = 1;  ///< Counted from 1.
};

struct Game {
    std::vector<Piece> pieces = {piece("knight"), piece("knight")};  ///< One per seat, in turn order.
    /// By player. If empty, all attack all others, and a lone player attacks themselves.
    AttackMatrix attacks = {};
    BoardKind board = BoardKind::square;
    Rule rule = Rule::turns;
    std::vector<int> teams = {};       ///< Each seat's player, from 1. If empty, each seat is a player.
    std::vector<Spiral> spirals = {};  ///< Along which each seat looks for a cell. If empty, the board's own.
    std::vector<Put> puts = {};
    std::vector<Place> holes = {};  ///< Empty cells that nobody may take.

    [[nodiscard]] int players() const;
};

}  // namespace whorl
