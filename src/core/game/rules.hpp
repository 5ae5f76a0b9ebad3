#pragma once

#include <cstdint>
#include <vector>

#include "core/bits/player_set.hpp"
#include "core/board/board.hpp"
#include "whorl/game.hpp"

namespace whorl {

constexpr int mostPlayers = 64;
constexpr Coordinate longestLeap = 100;
constexpr std::size_t mostMovements = 256;

struct Seat {
    std::vector<Point> leaps;  ///< Sorted and distinct.
    std::vector<Point> rides;  ///< Sorted, with one of each opposite pair.
    PlayerSet victims = 0;
    Shell reach = 0;  ///< The longest leap, in shells.

    [[nodiscard]] bool attacks(int player) const { return (victims & only(player)) != 0; }
    friend bool operator==(const Seat&, const Seat&) = default;
};

/// A game, checked and spelt out for its board. Equal rules give the same play.
struct Rules {
    /// Throws a UsageError if the game is not valid.
    explicit Rules(const Game& game);

    [[nodiscard]] const Board& board() const { return boardOf(boardKind); }
    [[nodiscard]] int count() const { return static_cast<int>(players.size()); }
    /// The bits needed for an owner: 0 for nobody, p + 1 for player p.
    [[nodiscard]] int ownerDepth() const;
    [[nodiscard]] bool hasRiders() const;
    /// A player who has reached this cell can no longer change any cell below `end`.
    [[nodiscard]] Cell horizon(Cell end) const;

    friend bool operator==(const Rules&, const Rules&) = default;

    BoardKind boardKind;
    Rule rule;
    std::vector<Seat> players;
    Shell reach = 0;
};

/// Throws a UsageError for a leap that goes nowhere or too far.
void checkMovement(const Movement& movement);

}  // namespace whorl
