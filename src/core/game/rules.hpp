#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <string_view>
#include "core/bits/words.hpp"
#include "core/board/board.hpp"
#include "whorl/game.hpp"

namespace whorl {

constexpr int mostSeats = 64;
constexpr int mostPlayers = mostSeats;
constexpr Coordinate longestLeap = 100;
constexpr std::size_t mostMovements = 256;

/// One place in the order of play. Engines and proofs know only seats; players matter to what is shown.
struct Seat {
    std::vector<Point> leaps;  ///< Sorted and distinct.
    std::vector<Point> rides;  ///< Sorted, with one of each opposite pair.
    SeatSet victims = 0;
    Shell reach = 0;  ///< The longest leap, in shells.
    int player = 0;   ///< Counted from 0.
    Spiral spiral = Spiral::east;

    [[nodiscard]] bool attacks(int seat) const { return (victims & only(seat)) != 0; }
    friend bool operator==(const Seat&, const Seat&) = default;
};

/// A hole, or a piece that was put. Engines leave its cell empty.
struct Fixture {
    static constexpr int hole = -1;

    Cell cell = 0;
    Point point;
    int seat = hole;

    friend bool operator==(const Fixture&, const Fixture&) = default;
};

/// Under the mex rule nobody takes turns: each cell gets a value, and the one seat only lends its piece.
inline bool hasPlayers(const Game& game) { return game.rule != Rule::mex; }

/// A game, checked and spelt out for its board. Equal rules give the same play.
struct Rules {
    /// Throws a UsageError if the game is not valid.
    explicit Rules(const Game& game);

    [[nodiscard]] const Board& board() const { return boardOf(boardKind); }
    /// Of seats.
    [[nodiscard]] int count() const { return static_cast<int>(seats.size()); }
    /// The bits needed for an owner: 0 for nobody, s + 1 for seat s.
    [[nodiscard]] int ownerDepth() const;
    [[nodiscard]] bool hasPlayers() const { return rule != Rule::mex; }
    /// Those that take turns, and so have a count in each segment and checkpoint.
    [[nodiscard]] int countedSeats() const { return hasPlayers() ? count() : 0; }
    /// What an engine may put on a cell that it fills.
    [[nodiscard]] Interval values() const;
    [[nodiscard]] bool hasRiders() const;
    [[nodiscard]] bool hasOwnSpirals() const;
    [[nodiscard]] std::span<const Fixture> fixturesIn(Interval cells) const;
    /// A seat that has reached this cell can no longer change any cell below `end`, except through riders.
    [[nodiscard]] Cell horizon(Cell end) const;

    friend bool operator==(const Rules&, const Rules&) = default;

    BoardKind boardKind;
    Rule rule;
    std::vector<Seat> seats;
    int players = 0;
    std::vector<Fixture> fixtures;  ///< By cell.
    Shell reach = 0;
};

/// Throws a UsageError for a leap that goes nowhere or too far.
void checkMovement(const Movement& movement);

/// The game's holes and put pieces, by cell. Throws a UsageError if they are not valid.
std::vector<Fixture> fixturesOf(const Game& game, std::span<const Seat> seats);

struct NamedPiece {
    std::string_view names;       ///< Separated by commas; the first is the usual one.
    std::string_view definition;  ///< In the notation of whorl::piece.
};

std::span<const NamedPiece> namedPieces();

}  // namespace whorl
