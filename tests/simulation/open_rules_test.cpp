#include "core/simulation/annotate.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"

using namespace whorl;
using namespace helpers;

namespace {

std::vector<std::int64_t> firstTerms(const Simulation& game, const TermQuery& query, std::size_t count) {
    std::vector<std::int64_t> found;
    for (const std::int64_t term : game.terms(query)) {
        found.push_back(term);
        if (found.size() == count) break;
    }
    return found;
}

std::vector<Piece> army(std::initializer_list<const char*> names) {
    std::vector<Piece> all;
    for (const char* const name : names) all.push_back(piece(name));
    return all;
}

/// Calls check(twin, moves) for random games that the reference can play to the end.
void forRandomGames(std::uint64_t seed, Cell end,
                    const std::function<void(const TwinGame&, const std::vector<Cell>&, Dice&)>& check) {
    Dice dice(seed);
    int played = 0;
    for (int i = 0; i < 60; ++i) {
        const TwinGame twin = randomGame(dice, {.board = allBoards[i % 2 == 0 ? 0 : i % 5],
                                                .mostPlayers = 4,
                                                .longestLeap = 3,
                                                .riders = i % 3 == 0,
                                                .openRules = true});
        INFO(twin.description);
        const std::vector<Cell> moves = reference::play(twin.literal, end, 20'000);
        if (moves.empty()) continue;
        check(twin, moves, dice);
        ++played;
    }
    CHECK(played > 40);
}

}  // namespace

TEST_CASE("open rules: the first moves") {
    using Moves = std::vector<std::int64_t>;
    const auto moves = [](const Game& game) { return firstTerms(game, {Reading::moves}, 16); };
    CHECK(moves({.pieces = army({"knight", "knight", "knight"}), .teams = {1, 1, 2}}) ==
          Moves{0, 1, 2, 3, 4, 5, 6, 10, 20, 11, 12, 31, 13, 17, 38, 18});
    CHECK(moves({.pieces = army({"knight", "zebra", "camel", "zebra"}), .teams = {1, 2, 1, 2}}) ==
          Moves{0, 1, 2, 3, 4, 5, 6, 8, 7, 12, 9, 25, 10, 26, 11, 27});
    CHECK(moves({.pieces = army({"knight", "camel"}), .spirals = {Spiral::east, Spiral::west}}) ==
          Moves{0, 5, 1, 7, 2, 8, 3, 20, 6, 37, 10, 38, 16, 40, 17, 42});
    CHECK(moves({.spirals = {Spiral::east, Spiral::northCw}}) ==
          Moves{0, 3, 1, 2, 4, 8, 13, 5, 17, 20, 19, 18, 23, 16, 24, 32});
    CHECK(moves({.holes = {Cell{0}}}) == Moves{1, 2, 3, 5, 4, 9, 6, 11, 10, 15, 12, 20, 13, 21, 17, 31});
    CHECK(moves({.puts = {{Point{1, 1}, 2}}}) == Moves{0, 1, 3, 4, 8, 7, 11, 20, 16, 22, 17, 24, 21, 28, 23, 29});
    CHECK(moves({.board = BoardKind::antidiagonal}) == Moves{0, 1, 2, 4, 3, 5, 8, 6, 10, 9, 13, 15, 14, 19, 16, 22});
}

TEST_CASE("open rules: turns, records and leads follow the order of play") {
    constexpr Cell end = 625;
    forRandomGames(31, end, [](const TwinGame& twin, std::vector<Cell> moves, Dice& dice) {
        const Simulation game(twin.game);
        moves.resize(dice.between(0, static_cast<int>(moves.size())));
        const Turn turns = std::ssize(moves);
        std::vector<int> expected = reference::owners(moves, twin.literal, end);
        const auto seen = [&](ColourBy colourBy) {
            return alongPath(game.grid(Frame::cells(end), {colourBy, turns}), twin.game.board, end);
        };
        CHECK(firstDifference(seen(ColourBy::owner), expected) == -1);
        const std::vector<int> shades = seen(ColourBy::turn);
        Cell farthest = -1;
        for (const Cell cell : moves) {
            if (cell < farthest && cell < end) expected[cell] += twin.game.players();
            farthest = std::max(farthest, cell);
        }
        for (const auto& [cell, player] : twin.literal.start) {
            if (cell >= end || player == 0) continue;
            expected[cell] += twin.game.players();
            CHECK(shades[cell] == 16);
        }
        CHECK(firstDifference(seen(ColourBy::record), expected) == -1);
        const Annotations notes = annotate({game, Frame::cells(end), {.turns = turns}}, {.turns = true}, {});
        if (turns > 0 && moves.back() < end)
            CHECK(notes.lastPlaced == reference::pointOf(twin.game.board, moves.back()));
    });
}

TEST_CASE("open rules: terms from any index, counts and single cells match the reference") {
    constexpr Cell end = 900;
    forRandomGames(32, end, [](const TwinGame& twin, const std::vector<Cell>& moves, Dice& dice) {
        const Simulation game(twin.game);
        const std::vector<int> owners = reference::owners(moves, twin.literal, end);
        std::map<Reading, std::vector<std::int64_t>> expected{{Reading::moves, moves},
                                                              {Reading::owner, {owners.begin(), owners.end()}}};
        std::vector<std::int64_t>& turns = expected[Reading::turn] = std::vector<std::int64_t>(end);
        std::vector<std::int64_t> kth(end);
        Counts placed(twin.game.players() + 1);
        for (std::size_t turn = 0; turn < moves.size(); ++turn) {
            const Cell k = ++placed[twin.literal.playerOf(turn % twin.game.pieces.size())];
            if (moves[turn] < end) std::tie(turns[moves[turn]], kth[moves[turn]]) = std::pair(turn + 1, k);
        }
        Counts counts(twin.game.players() + 1);
        for (Cell cell = 0; cell < end; ++cell) {
            ++counts[owners[cell]];
            if (owners[cell] <= 1) expected[owners[cell] == 0 ? Reading::empty : Reading::cells].push_back(cell);
            if (turns[cell] != 0) expected[Reading::turnOrder].push_back(turns[cell]);
            if (twin.game.players() != 2) continue;
            expected[Reading::difference].push_back(counts[1] - counts[2]);
            expected[Reading::signedPieces].push_back(owners[cell] == 2 ? -kth[cell] : kth[cell]);
        }
        for (const auto& [reading, terms] : expected) {
            const int skipped = dice.between(0, static_cast<int>(terms.size()) - 1);
            INFO("reading " << static_cast<int>(reading) << " from " << skipped);
            CHECK(firstTerms(game, {reading, 1, skipped}, terms.size() - skipped) ==
                  std::vector(terms.begin() + skipped, terms.end()));
        }
        CHECK(game.statistics(Frame::cells(end)).total == counts);
        for (int i = 0; i < 10; ++i) {
            const CellInfo info = game.cell(Cell{dice.between(0, end - 1)});
            CHECK((info.owner == owners[info.number] && info.turn == turns[info.number]));
            const std::vector<Blocker> blockers = game.blockers(info.point);
            CHECK(blockers.size() == (info.owner != 0 || info.hole ? 0 : twin.game.pieces.size()));
            for (const Blocker& blocker : blockers) {
                REQUIRE(blocker.seat > 0);
                CHECK(twin.literal.pieces[blocker.piece.seat - 1].attacks(blocker.piece.point, info.point));
                CHECK((blocker.piece.turn == 0 || blocker.piece.turn > std::ssize(moves) ||
                       moves[blocker.piece.turn - 1] == blocker.piece.number));
            }
        }
    });
}

TEST_CASE("open rules: a game that makes no sense is refused") {
    const auto refused = [](const Game& game, const std::string& words) {
        CHECK_THROWS_WITH(Simulation(game), mentions(words));
    };
    refused({.teams = {1, 2, 1}}, "one entry for each piece");
    refused({.teams = {1, 3}}, "player 2 has no seat");
    refused({.spirals = {Spiral::west}}, "one entry for each piece");
    refused({.board = BoardKind::hex, .spirals = {Spiral::east, Spiral::west}}, "only the square board");
    refused({.puts = {{Point{1, 0}, 1}}, .holes = {Cell{1}}}, "two things");
    refused({.puts = {{Cell{5}, 3}}}, "player 3");
    refused({.board = BoardKind::quadrant, .holes = {Point{-1, 0}}}, "off this board");
    refused({.holes = {Point{10'001, 0}}}, "shell 10,000");
    refused({.holes = std::vector<Place>(100'001)}, "at most 100,000");
    refused({.pieces = army({"king"}), .rule = Rule::mex, .holes = {Cell{1}}}, "mex");
}
