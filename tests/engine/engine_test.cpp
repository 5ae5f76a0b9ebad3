#include <fmt/format.h>

#include <cmath>

#include "core/engine/engine.hpp"
#include "core/engine/plain/plain_engine.hpp"

#include "core/engine/word/word_engine.hpp"
#include "core/simulation/turn_clock.hpp"
#include "core/simulation/view_filter.hpp"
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
            REQUIRE(firstDifference(alongPath(Simulation(twin.game).grid(Frame::cells(end)), shape.board, end),
                                    expected) == -1);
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
        WordEngine capped(rules, end, progress, {});
        capped.limitClaims({dice.between(7, 200), dice.between(50, 600)});
        REQUIRE(firstDifference(ownersFrom(capped, end), expected) == -1);
    }
}

/// Empty if a seat gets past the farthest cell first.
std::vector<int> ownersByTurns(const Rules& rules, Cell end, Cell farthest) {
    Progress progress({}, "playing");
    PlainEngine engine(rules, unbounded, progress);
    std::vector<int> owners(end);
    for (int turn = 0, beyond = 0; beyond < rules.count(); ++turn) {
        const Cell cell = engine.playTurn();
        if (cell > farthest) return {};
        if (cell < end) owners[cell] = turn % rules.count() + 1;
        beyond = cell < end ? 0 : beyond + 1;
    }
    return owners;
}

/// Looks along every ray from every cell. For symmetric pieces.
std::vector<int> mexByRays(const Rules& rules, Cell end) {
    const Board& board = rules.board();
    const Shell last = board.shellOf(end - 1);
    std::vector<int> values;
    for (Cell cell = 0; cell < end; ++cell) {
        std::vector<char> seen(4096);
        const auto see = [&](Point point) {
            const Cell source = board.cellAt(point);
            if (source != offBoard && source < cell) seen.at(values[source]) = 1;
            return source != offBoard && board.shellAt(point) <= last;
        };
        const Point here = board.pointAt(cell);
        for (const Point leap : rules.seats[0].leaps) see(here + leap);
        for (const Point ride : rules.seats[0].rides) {
            for (const Point step : {ride, -1 * ride}) {
                for (Point point = here + step; see(point);) point = point + step;
            }
        }
        values.push_back(static_cast<int>(std::ranges::find(seen, 0) - seen.begin()));
    }
    return values;
}

}  // namespace

TEST_CASE("engine: the first two shells of the default game are the published picture") {
    const std::vector<std::vector<int>> rows{
        {0, 1, 0, 0, 2}, {0, 2, 2, 1, 1}, {0, 1, 1, 2, 2}, {0, 2, 0, 0, 1}, {1, 1, 0, 0, 2}};
    const ColourGrid grid = Simulation().grid(Frame::shells(2));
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

TEST_CASE("engine: packs of like pieces agree with single turns") {
    for (const char* const name : {"knight", "wazir", "7:2", "70:1"}) {
        for (const int seats : {5, 8, 11, 16}) {
            INFO(seats << " of " << name);
            const Rules rules({.pieces = std::vector(seats, piece(name))});
            const Cell end = 300'000;
            Progress progress({}, "playing");
            PlainEngine plain(rules, unbounded, progress);
            const std::vector<int> expected = ownersFrom(plain, end);
            onEverySimdTarget([&] {
                WordEngine word(rules, end, progress, {});
                REQUIRE(firstDifference(ownersFrom(word, end), expected) == -1);
            });
        }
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
            const ColourGrid grid = Simulation(twin.game).grid(Frame::cells(end));
            CHECK(firstDifference(alongPath(grid, board, end), expected) == -1);
            CHECK(grid.indices() == std::ranges::max(expected) + 1);
        }
    }
}

TEST_CASE("engine: mex values match the reference where lines have whole words without a gap") {
    for (const BoardKind board : allBoards) {
        for (const char* const name : {"queen", "rook", "amazon", "nightrider+2:0-rider"}) {
            INFO(name << " on board " << static_cast<int>(board));
            const Rules rules({{piece(name)}, {}, board, Rule::mex});
            const Cell end = board == BoardKind::hilbert ? 4096 : 12'000;
            Progress progress({}, "playing");
            CHECK(firstDifference(ownersFrom(*makeEngine(rules, end, progress), end), mexByRays(rules, end)) == -1);
        }
    }
}

TEST_CASE("engine: sprints and early retirement agree with single turns that retire nobody") {
    Dice dice(12);
    for (const BoardKind board : allBoards) {
        int compared = 0;
        for (int i = 0; i < 16; ++i) {
            const TwinGame twin =
                randomGame(dice, {.board = board, .mostPlayers = 5, .longestLeap = 4, .riders = i % 4 != 0});
            INFO(twin.description);
            const Rules rules(twin.game);
            const Cell end = i % 2 == 0 ? 65'536 : 1024;
            const std::vector<int> expected = ownersByTurns(rules, end, 2'000'000);
            if (expected.empty()) continue;
            Progress progress({}, "playing");
            PlainEngine plain(rules, end, progress);
            CHECK(firstDifference(ownersFrom(plain, end), expected) == -1);
            ++compared;
        }
        CHECK(compared >= 8);
    }
}

TEST_CASE("engine: riders retire once their lines through the frame are all closed") {
    // The queen never attacks the knight, and keeps the rook off half of the rows and columns for ever.
    for (const BoardKind board : {BoardKind::square, BoardKind::hilbert, BoardKind::hex}) {
        const Rules rules({{piece("knight"), piece("rook"), piece("queen")}, attackMatrix("111,111,011"), board});
        const std::vector<int> expected = ownersByTurns(rules, 4096, 1'000'000'000);
        Progress progress({}, "playing");
        PlainEngine plain(rules, 4096, progress);
        CHECK(firstDifference(ownersFrom(plain, 4096), expected) == -1);
        CHECK(plain.nextCell(2) == unbounded);
    }
}

TEST_CASE("engine: a lead that grows too fast for the frame is refused long before the limit") {
    const Rules rules({{piece("knight"), piece("2:0-rider"), piece("rook")}, attackMatrix("000,111,011")});
    Progress progress({}, "playing");
    PlainEngine plain(rules, 1'000'000, progress);
    plain.expect(1'000'000);
    CHECK_THROWS_WITH(ownersFrom(plain, 1'000'000), mentions("can be finished has about"));
}

TEST_CASE("engine: shades given by words are those of each piece alone") {
    Dice dice(13);
    for (int i = 0; i < 6; ++i) {
        const Rules rules(randomGame(dice, {.mostPlayers = 4}).game);
        Progress progress({}, "playing");
        const std::unique_ptr<Engine> engine = makeEngine(rules, 250'000, progress);
        Cell wrong = 0;
        while (engine->position() < 250'000) {
            const Segment owners = engine->next();
            const Segment shades = ViewFilter(rules, {ColourBy::turn}).apply(owners);
            const double lap = 4 * std::sqrt(static_cast<double>(owners.end()));
            TurnClock clock(owners.before);
            for (Cell cell = 0; cell < owners.size; ++cell) {
                const Value owner = owners.values.at(cell);
                const int shade = owner == 0 ? 0 : 1 + static_cast<int>(leadShare(clock.lag(owner) / lap) * leadShades);
                wrong += shades.values.at(cell) == shade ? 0 : 1;
                if (owner != 0) clock.count(owner);
            }
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("engine: a row of the attack matrix says whom that player attacks") {
    // Only the first wazir attacks, so the second must skip cell 1, next to cell 0.
    const Game game{.pieces = {piece("wazir"), piece("wazir")}, .attacks = attackMatrix("01,00")};
    CHECK(alongPath(Simulation(game).grid(Frame::cells(3)), BoardKind::square, 3) == std::vector{1, 1, 2});
}
