#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

/// As much of chess as the fewest-moves problem needs.
namespace whorl::chess {

/// 16 * rank + file, so that a step off the board sets a bit of 0x88.
using Square = int;

constexpr Square squareAt(int file, int rank) { return 16 * rank + file; }
constexpr int fileOf(Square square) { return square & 7; }
constexpr int rankOf(Square square) { return square >> 4; }
constexpr bool onBoard(Square square) { return (square & 0x88) == 0; }

/// On the board, White's men are these and Black's are their negatives.
enum Man : std::int8_t { nobody, pawn, knight, bishop, rook, queen, king };

struct Move {
    Square from = 0;
    Square to = 0;
    Man promotion = nobody;

    friend bool operator==(const Move&, const Move&) = default;
};

using Moves = std::vector<Move>;

class Position {
public:
    /// The start of a game.
    Position();

    [[nodiscard]] int at(Square square) const { return board_[square]; }
    [[nodiscard]] Man manAt(Square square) const { return static_cast<Man>(std::abs(board_[square])); }
    [[nodiscard]] bool whiteToMove() const { return side_ > 0; }
    [[nodiscard]] bool inCheck() const { return attacked(kings_[whiteToMove() ? 0 : 1], -side_); }
    /// Plies since the last capture or pawn move.
    [[nodiscard]] int quietPlies() const { return quietPlies_; }
    [[nodiscard]] bool isCapture(Move move) const {
        return board_[move.to] != nobody || (manAt(move.from) == pawn && move.to == enPassant_);
    }

    [[nodiscard]] Moves legalMoves() const;
    [[nodiscard]] Position after(Move move) const;

    /// Whether neither side has the men to give mate.
    [[nodiscard]] bool lacksMaterial() const;
    /// Equal for positions that the rule of repetition counts as the same.
    [[nodiscard]] std::string identity() const;

private:
    [[nodiscard]] bool attacked(Square square, int bySide) const;
    void addPawnMoves(Square from, Moves& moves) const;
    void addPieceMoves(Square from, Moves& moves) const;
    void addCastling(Moves& moves) const;

    std::array<std::int8_t, 128> board_{};
    std::array<Square, 2> kings_{squareAt(4, 0), squareAt(4, 7)};
    int side_ = 1;
    unsigned castling_ = 15;  // White's short and long, then Black's
    Square enPassant_ = -1;
    int quietPlies_ = 0;
};

}  // namespace whorl::chess
