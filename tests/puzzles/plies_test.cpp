#include "puzzles/plies/plies.hpp"

#include <fmt/format.h>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/oeis.hpp"

using namespace whorl;
using namespace whorl::chess;
using namespace helpers;

namespace {

/// In the notation of chess engines, such as "e2e4 a7a8q".
std::string spelt(const Moves& game) {
    std::vector<std::string> words;
    for (const Move move : game) {
        words.push_back(fmt::format("{:c}{}{:c}{}{}", 'a' + fileOf(move.from), rankOf(move.from) + 1,
                                    'a' + fileOf(move.to), rankOf(move.to) + 1,
                                    std::array{"", "", "n", "b", "r", "q"}.at(move.promotion)));
    }
    return joined(words, " ");
}

Moves parsed(const std::string& text) {
    Moves game;
    for (const std::string& word : split(text, ' '))
        game.push_back({squareAt(word[0] - 'a', word[1] - '1'), squareAt(word[2] - 'a', word[3] - '1')});
    return game;
}

std::string stockfishCounts(const Sandbox& box, const std::string& script) {
    box.write("script", script + "quit\n");
    // Stockfish's own total also counts moves of the next position, if it reads them meanwhile.
    return box.ok("stockfish < script | awk '/^[a-h][1-8][a-h][1-8]/ {sum += $2} /^Nodes/ {print sum; sum = 0}'");
}

/// The games as pgn-extract reads them, one per line, in the notation of engines.
std::string asRead(const Sandbox& box) {
    return box.ok("pgn-extract -s -Wuci --notags --noresults -w 99999 games.pgn | tr A-Z a-z | sed 's/ *$//' | grep .");
}

/// 0 for castling, 1 for en passant, 2 for a promotion and 3 for any other move.
int kindOf(const Position& position, Move move) {
    if (position.manAt(move.from) == king && std::abs(move.to - move.from) == 2) return 0;
    return position.isCapture(move) && position.at(move.to) == nobody ? 1 : move.promotion != nobody ? 2 : 3;
}

}  // namespace

TEST_CASE("plies: perft and notation agree with other programs on random games") {
    const Sandbox box;
    if (!box.has("stockfish pgn-extract")) return;
    Dice dice(61);
    std::array<int, 4> played{};
    std::string script;
    std::string counts;
    std::string pgn;
    std::string games;
    for (int i = 0; i < 40; ++i) {
        Position position;
        Moves game;
        for (Moves moves = position.legalMoves(); game.size() < 160 && !moves.empty() && !position.lacksMaterial();
             moves = position.legalMoves()) {
            const auto special = std::ranges::find_if(moves, [&](Move move) { return kindOf(position, move) < 2; });
            const Move move = special != moves.end() && dice.oneIn(2)
                                  ? *special
                                  : moves[dice.between(0, static_cast<int>(moves.size()) - 1)];
            if (kindOf(position, move) < 3 || dice.oneIn(20)) {
                script += fmt::format("position startpos moves {}\ngo perft 3\n", spelt(game));
                counts += fmt::format("{}\n", census(position, 3, {.threads = 1}).moves);
            }
            ++played.at(kindOf(position, move));
            game.push_back(move);
            position = position.after(move);
        }
        pgn += movetext(game) + '\n';
        games += spelt(game) + '\n';
    }
    CHECK(std::ranges::min(played) >= 5);
    CHECK(stockfishCounts(box, script) == counts);
    box.write("games.pgn", pgn);
    CHECK(asRead(box) == games);
    CHECK(box.ok("pgn-extract -s --notags games.pgn | tr -s ' \\n' '\\n'") == box.ok("tr -s ' \\n' '\\n' < games.pgn"));
}

TEST_CASE("plies: Stockfish confirms one move at each ply from 4 to 200") {
    const Sandbox box;
    if (!box.has("stockfish pgn-extract")) return;
    std::string pgn = box.ok("whorl plies 4 --pgn");
    for (int ply = 5; ply <= 200; ++ply) pgn += '\n' + movetext(fewestMoves(ply).game);
    box.write("games.pgn", pgn);
    std::string script;
    std::string ones;
    std::size_t plies = 3;
    for (const std::string& game : split(trimmed(asRead(box)), '\n')) {
        CHECK(split(game, ' ').size() == plies++);
        script += fmt::format("position startpos moves {}\ngo perft 1\n", game);
        ones += "1\n";
    }
    CHECK(plies == 200);
    CHECK(stockfishCounts(box, script) == ones);
    CHECK(box.ok("pgn-extract -s --repetition games.pgn; pgn-extract -s --fifty games.pgn").empty());
}

TEST_CASE("plies: a replay refuses games that are illegal or over") {
    const auto shuffles = [](int times) {
        return parsed(joined(std::vector<std::string>(times, "g1f3 g8f6 f3g1 f6g8"), " "));
    };
    CHECK(replay(shuffles(3)));
    CHECK_FALSE(replay(shuffles(4)));
    CHECK_FALSE(replay(parsed("f2f3 e7e5 g2g4 d8h4")));
    CHECK_FALSE(replay(parsed("e2e5")));

    Dice dice(62);
    Moves quiet = parsed("e2e4 e7e5");
    for (Position position = Position().after(quiet[0]).after(quiet[1]); quiet.size() < 152;) {
        const Moves moves = position.legalMoves();
        const Move move = moves[dice.between(0, static_cast<int>(moves.size()) - 1)];
        if (position.after(move).quietPlies() == 0 || position.after(move).inCheck()) continue;
        quiet.push_back(move);
        position = position.after(move);
    }
    CHECK_FALSE(replay(quiet));
    quiet.pop_back();
    CHECK(replay(quiet));
}

TEST_CASE("plies: on the command line") {
    const Sandbox box;
    CHECK(box.ok("whorl plies 3").starts_with("19 legal moves at ply 3"));
    CHECK(box.ok("whorl plies 1 --pgn") == "*\n");
    CHECK(box.ok("whorl plies 4 --pgn") == "1. e3 f6 2. Qh5+ *\n");
    box.refused("whorl plies 19000", 1, "unknown");
    if (!box.has("pgn-extract")) return;
    box.ok("whorl plies 60 -o game.pgn");
    CHECK(box.read("game.pgn").starts_with("[Event "));
    CHECK(box.ok("pgn-extract -s -7 -w79 game.pgn") == box.read("game.pgn"));
}
