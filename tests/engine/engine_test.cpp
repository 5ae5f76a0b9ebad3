#include <fmt/format.h>

#include <cmath>

#include "core/engine/crowd/crowd_engine.hpp"
#include "core/engine/plain/plain_engine.hpp"

#include "core/engine/word/word_engine.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"

using namespace whorl;
using namespace helpers;

namespace {

std::vector<int> ownersFrom(Engine& engine, Cell end) {
    std::vector<Value> owners;
    while (std::ssize(owners) < end) {
        const Segment segment = engine.next();
        REQUIRE(segment.first == std::ssize(owners));
        owners.resize(segment.end());
        segment.values.read(0, std::span(owners).subspan(segment.first));
    }
    return {owners.begin(), owners.begin() + end};
}

/// Returns how many games were compared: the reference gives up on riders who drive a player far out.
int compareWithReference(std::uint64_t seed, const GameShape& shape, int games, int mostCells) {
    Dice dice(seed);
    int compared = 0;
    for (int i = 0; i < games; ++i) {
        const TwinGame twin = randomGame(dice, shape);
        const int side = dice.between(1, static_cast<int>(std::sqrt(mostCells)));
        const Cell end = std::max(dice.oneIn(2) ? side * side + dice.between(-1, 1) : dice.between(1, mostCells), 1);
        INFO(twin.description << ", " << end << " cells");
        const std::vector<Cell> moves = reference::play(twin.literal, end, shape.riders ? 20'000 : 4'000'000);
        if (moves.empty()) continue;
        const std::vector<int> expected = reference::owners(moves, twin.literal, end);
        onEverySimdTarget([&] {
            REQUIRE(firstDifference(alongPath(simulate(twin.game, Frame::cells(end)), shape.board, end), expected) ==
                    -1);
        });
        ++compared;
    }
    return compared;
}

void compareEngines(std::uint64_t seed, const GameShape& shape, int games, Cell end) {
    Dice dice(seed);
    for (int i = 0; i < games; ++i) {
        const TwinGame twin = randomGame(dice, shape);
        INFO(twin.description);
        const Rules rules(twin.game);
        Progress progress({}, "playing");
        PlainEngine plain(rules, unbounded, progress);
        const std::vector<int> expected = ownersFrom(plain, end);
        onEverySimdTarget([&] {
            REQUIRE(firstDifference(ownersFrom(*makeEngine(rules, end, progress), end), expected) == -1);
            if (rules.hasOwnSpirals()) return;
            REQUIRE(firstDifference(ownersFrom(*makeCrowdEngine(rules, end, progress), end), expected) == -1);
        });
        if (rules.count() > mostLanes) continue;
        WordEngine capped(rules, end, progress, {});
        capped.limitClaims({dice.between(7, 200), dice.between(7, 200)});
        REQUIRE(firstDifference(ownersFrom(capped, end), expected) == -1);
    }
}

}  // namespace

TEST_CASE("engine: the first two shells of the default game are the published picture") {
    const std::vector<std::vector<int>> rows{
        {0, 1, 0, 0, 2}, {0, 2, 2, 1, 1}, {0, 1, 1, 2, 2}, {0, 2, 0, 0, 1}, {1, 1, 0, 0, 2}};
    const ColourGrid grid = simulate({}, Frame::shells(2));
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column) CHECK(grid.at({column - 2, 2 - row}) == rows[row][column]);
    }
    CHECK_FALSE(grid.at({3, 0}));
}

TEST_CASE("engine: random leapers match the reference on every board") {
    for (const BoardKind board : allBoards) CHECK(compareWithReference(1, {.board = board}, 30, 6000) == 30);
}

TEST_CASE("engine: runs longer than a few words match the reference") {
    CHECK(compareWithReference(2, {.mostPlayers = 4, .longestLeap = 8}, 10, 70'000) == 10);
}

TEST_CASE("engine: many players and long leaps match the reference") {
    for (const BoardKind board : allBoards) {
        CHECK(compareWithReference(3, {.board = board, .mostPlayers = 64, .longestLeap = 3}, 2, 1000) == 2);
        CHECK(compareWithReference(4, {.board = board, .mostPlayers = 3, .longestLeap = 100}, 4, 12'000) == 4);
    }
}

TEST_CASE("engine: riders mixed with leapers match the reference") {
    for (const BoardKind board : allBoards)
        CHECK(compareWithReference(5, {.board = board, .mostPlayers = 3, .riders = true}, 30, 500) >= 20);
}

TEST_CASE("engine: the word and crowd engines agree with a plain one that retires nobody") {
    for (const BoardKind board : {BoardKind::square, BoardKind::quadrant, BoardKind::hex, BoardKind::antidiagonal}) {
        compareEngines(6, {.board = board, .mostPlayers = 8, .longestLeap = 8}, 6, 250'000);
        compareEngines(7, {.board = board, .mostPlayers = 8, .longestLeap = 40}, 2, 100'000);
        compareEngines(9, {.board = board, .mostPlayers = 40, .longestLeap = 4}, 2, 100'000);
    }
}

TEST_CASE("engine: teams, own spirals and starting positions match the reference, with riders too") {
    for (const BoardKind board : allBoards) {
        const int games = board == BoardKind::square ? 60 : 15;
        CHECK(compareWithReference(21, {.board = board, .openRules = true}, games, 4000) == games);
        CHECK(compareWithReference(22, {.board = board, .mostPlayers = 20, .openRules = true}, 4, 3000) == 4);
        CHECK(compareWithReference(23, {.board = board, .mostPlayers = 3, .riders = true, .openRules = true}, games,
                                   400) > games / 2);
    }
}

TEST_CASE("engine: the engines agree on open rules where runs are long") {
    compareEngines(24, {.mostPlayers = 6, .longestLeap = 6, .openRules = true}, 16, 300'000);
    compareEngines(25, {.board = BoardKind::hex, .mostPlayers = 12, .openRules = true}, 3, 100'000);
}

TEST_CASE("engine: a compound with too many leaps for a table of its corners") {
    std::string parts = "30:1";
    for (int n = 2; n < 20; ++n) parts += fmt::format("+{}:{}", 31 - n, n % 7 + 1);
    for (const BoardKind board : {BoardKind::square, BoardKind::quadrant, BoardKind::hex}) {
        const Rules rules({.pieces = {piece(parts), piece("knight")}, .board = board});
        const Cell end = rules.board().firstCell(200);
        Progress progress({}, "playing");
        PlainEngine plain(rules, unbounded, progress);
        CHECK(firstDifference(ownersFrom(*makeEngine(rules, end, progress), end), ownersFrom(plain, end)) == -1);
    }
}

TEST_CASE("engine: mex values match the reference") {
    Dice dice(8);
    for (const BoardKind board : allBoards) {
        for (int i = 0; i < 8; ++i) {
            TwinGame twin = randomGame(dice, {.board = board, .mostPlayers = 1, .longestLeap = 3, .riders = true});
            INFO(twin.description);
            twin.game.rule = Rule::mex;
            twin.game.attacks = {};
            const Cell end = dice.between(300, 1500);
            const std::vector<int> expected = reference::mex(board, twin.literal.pieces[0], end);
            const ColourGrid grid = simulate(twin.game, Frame::cells(end));
            CHECK(firstDifference(alongPath(grid, board, end), expected) == -1);
            CHECK(grid.indices() == std::ranges::max(expected) + 1);
        }
    }
}

TEST_CASE("engine: a row of the attack matrix says whom that player attacks") {
    // Only the first wazir attacks, so the second must skip cell 1, next to cell 0.
    const Game game{.pieces = {piece("wazir"), piece("wazir")}, .attacks = attackMatrix("01,00")};
    CHECK(alongPath(simulate(game, Frame::cells(3)), BoardKind::square, 3) == std::vector{1, 1, 2});
}
