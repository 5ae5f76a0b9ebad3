#include <fmt/format.h>

#include "puzzles/plies/plies.hpp"

namespace whorl::chess {
namespace {

char letterOf(Man man) { return std::string_view("  NBRQK").at(man); }

std::string nameOf(Square square) {
    return {static_cast<char>('a' + fileOf(square)), static_cast<char>('1' + rankOf(square))};
}

/// The file if it tells the mover from its like, else the rank, else both.
std::string origin(const Position& position, Move move) {
    bool rival = false;
    bool sameFile = false;
    bool sameRank = false;
    for (const Move other : position.legalMoves()) {
        if (other.to != move.to || other.from == move.from || position.at(other.from) != position.at(move.from))
            continue;
        rival = true;
        sameFile = sameFile || fileOf(other.from) == fileOf(move.from);
        sameRank = sameRank || rankOf(other.from) == rankOf(move.from);
    }
    return rival ? nameOf(move.from).substr(sameFile && !sameRank ? 1 : 0, sameFile && sameRank ? 2 : 1) : "";
}

}  // namespace

std::string notation(const Position& position, Move move) {
    const Man man = position.manAt(move.from);
    std::string text;
    if (man == king && std::abs(move.to - move.from) == 2) {
        text.append(move.to > move.from ? "O-O" : "O-O-O");
    } else {
        if (man != pawn) text.append(1, letterOf(man)).append(origin(position, move));
        if (position.isCapture(move)) text.append(nameOf(move.from), 0, man == pawn ? 1 : 0).append("x");
        text += nameOf(move.to);
        if (move.promotion != nobody) text += {'=', letterOf(move.promotion)};
    }
    const Position next = position.after(move);
    if (next.inCheck()) text += next.legalMoves().empty() ? '#' : '+';
    return text;
}

std::string movetext(const Moves& game) {
    constexpr std::size_t longestLine = 79;
    std::string text;
    std::size_t lineStart = 0;
    const auto add = [&](const std::string& token) {
        if (!text.empty()) text += text.size() - lineStart + 1 + token.size() > longestLine ? '\n' : ' ';
        if (text.ends_with('\n')) lineStart = text.size();
        text += token;
    };
    Position position;
    for (std::size_t ply = 0; ply < game.size(); ++ply) {
        if (ply % 2 == 0) add(fmt::format("{}.", ply / 2 + 1));
        add(notation(position, game[ply]));
        position = position.after(game[ply]);
    }
    add("*");
    return text + '\n';
}

std::string exportedGame(const Moves& game) {
    return fmt::format(R"([Event "Fewest legal moves at ply {}"]
[Site "?"]
[Date "{}"]
[Round "-"]
[White "?"]
[Black "?"]
[Result "*"]

{}
)",
                       game.size() + 1, "????.??.??", movetext(game));
}

}  // namespace whorl::chess
