#include "puzzles/plies/position.hpp"

#include <algorithm>
#include <span>

namespace whorl::chess {
namespace {

constexpr std::array<int, 8> jumps{33, 31, 18, 14, -14, -18, -31, -33};
constexpr std::array<int, 8> lines{1, 16, -1, -16, 17, 15, -15, -17};  // a rook's, then a bishop's

std::span<const int> stepsOf(Man man) {
    if (man == knight) return jumps;
    return std::span(lines).subspan(man == bishop ? 4 : 0, man == bishop || man == rook ? 4 : 8);
}

/// The castling rights that end when a man leaves or reaches a square.
unsigned rightsOn(Square square) {
    const unsigned rights = fileOf(square) == 7 ? 1 : fileOf(square) == 0 ? 2 : fileOf(square) == 4 ? 3 : 0;
    return rankOf(square) == 0 ? rights : rankOf(square) == 7 ? rights << 2 : 0;
}

bool inLine(Square a, Square b) {
    const int files = std::abs(fileOf(a) - fileOf(b));
    const int ranks = std::abs(rankOf(a) - rankOf(b));
    return files == 0 || ranks == 0 || files == ranks;
}

}  // namespace

Position::Position() {
    constexpr std::array backRank{rook, knight, bishop, queen, king, bishop, knight, rook};
    for (int file = 0; file < 8; ++file) {
        board_[squareAt(file, 0)] = backRank[file];
        board_[squareAt(file, 1)] = pawn;
        board_[squareAt(file, 6)] = -pawn;
        board_[squareAt(file, 7)] = static_cast<std::int8_t>(-backRank[file]);
    }
}

bool Position::attacked(Square square, int bySide) const {
    const auto holds = [&](Square other, Man man) { return onBoard(other) && board_[other] == bySide * man; };
    if (holds(square - 15 * bySide, pawn) || holds(square - 17 * bySide, pawn)) return true;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        Square first = square + lines[i];
        if (holds(square + jumps[i], knight) || holds(first, king)) return true;
        while (onBoard(first) && board_[first] == nobody) first += lines[i];
        if (holds(first, queen) || holds(first, i < 4 ? rook : bishop)) return true;
    }
    return false;
}

void Position::addPawnMoves(Square from, Moves& moves) const {
    const auto add = [&](Square to) {
        if (rankOf(to) % 7 != 0) return moves.push_back({from, to});
        for (const Man man : {queen, rook, bishop, knight}) moves.push_back({from, to, man});
    };
    const Square ahead = from + 16 * side_;
    if (board_[ahead] == nobody) {
        add(ahead);
        if (rankOf(from) == (whiteToMove() ? 1 : 6) && board_[ahead + 16 * side_] == nobody) add(ahead + 16 * side_);
    }
    for (const Square to : {ahead - 1, ahead + 1}) {
        if (onBoard(to) && (board_[to] * side_ < 0 || to == enPassant_)) add(to);
    }
}

void Position::addPieceMoves(Square from, Moves& moves) const {
    const Man man = manAt(from);
    for (const int step : stepsOf(man)) {
        for (Square to = from + step; onBoard(to) && board_[to] * side_ <= 0; to += step) {
            moves.push_back({from, to});
            if (board_[to] != nobody || man == knight || man == king) break;
        }
    }
}

void Position::addCastling(Moves& moves) const {
    const Square home = squareAt(4, whiteToMove() ? 0 : 7);
    for (const int way : {1, -1}) {
        const Square corner = way > 0 ? home + 3 : home - 4;
        bool clear = (castling_ & rightsOn(corner)) != 0;
        for (Square between = home + way; clear && between != corner; between += way) clear = board_[between] == nobody;
        if (clear && !attacked(home + way, -side_)) moves.push_back({home, home + 2 * way});
    }
}

Moves Position::legalMoves() const {
    Moves moves;
    moves.reserve(64);
    for (Square from = 0; from < std::ssize(board_); from = (from + 9) & ~8) {
        if (board_[from] * side_ == pawn) addPawnMoves(from, moves);
        if (board_[from] * side_ > pawn) addPieceMoves(from, moves);
    }
    const bool check = inCheck();
    if (!check) addCastling(moves);
    const std::size_t own = whiteToMove() ? 0 : 1;
    std::erase_if(moves, [&](Move move) {
        if (!check && !inLine(move.from, kings_[own]) && move.to != enPassant_) return false;  // it can expose nothing
        const Position next = after(move);
        return next.attacked(next.kings_[own], -side_);
    });
    return moves;
}

Position Position::after(Move move) const {
    Position next = *this;
    const Man man = manAt(move.from);
    const int distance = move.to - move.from;
    next.board_[move.to] = static_cast<std::int8_t>(side_ * (move.promotion == nobody ? man : move.promotion));
    next.board_[move.from] = nobody;
    if (man == pawn && move.to == enPassant_) next.board_[move.to - 16 * side_] = nobody;
    if (man == king) next.kings_[whiteToMove() ? 0 : 1] = move.to;
    if (man == king && std::abs(distance) == 2)
        std::swap(next.board_[move.from + distance / 2], next.board_[move.from + (distance > 0 ? 3 : -4)]);
    next.castling_ &= ~(rightsOn(move.from) | rightsOn(move.to));
    next.enPassant_ = man == pawn && std::abs(distance) == 32 ? move.from + distance / 2 : -1;
    next.quietPlies_ = man == pawn || isCapture(move) ? 0 : quietPlies_ + 1;
    next.side_ = -side_;
    return next;
}

bool Position::lacksMaterial() const {
    int knights = 0;
    std::array<bool, 2> bishopsOn{};
    for (Square square = 0; square < std::ssize(board_); ++square) {
        const Man man = manAt(square);
        if (man == pawn || man == rook || man == queen) return false;
        if (man == knight) ++knights;
        if (man == bishop) bishopsOn[(fileOf(square) + rankOf(square)) % 2] = true;
    }
    return knights + std::ranges::count(bishopsOn, true) <= 1;
}

std::string Position::identity() const {
    const bool enPassant = enPassant_ >= 0 && std::ranges::any_of(legalMoves(), [&](Move move) {
                               return move.to == enPassant_ && isCapture(move);
                           });
    std::string bytes(board_.begin(), board_.end());
    return bytes.append(
        {static_cast<char>(side_), static_cast<char>(castling_), static_cast<char>(enPassant ? enPassant_ : -1)});
}

}  // namespace whorl::chess
