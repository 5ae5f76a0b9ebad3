#include "core/overview/averager.hpp"
#include "core/simulation/annotate.hpp"
#include "core/simulation/history.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"

using namespace whorl;
using namespace helpers;

namespace {

constexpr Cell quintillion = 1'000'000'000'000'000'000;

std::vector<std::uint8_t> cellsOf(const ColourGrid& grid) {
    std::vector<std::uint8_t> cells(grid.bounds().width() * grid.bounds().height());
    grid.copyTo(cells);
    return cells;
}

std::vector<std::int64_t> someTerms(const Simulation& game, const TermQuery& query) {
    std::vector<std::int64_t> found;
    terms(game, query, 50, [&](std::span<const std::int64_t> batch) {
        found.insert(found.end(), batch.begin(), batch.end());
        return true;
    });
    return found;
}

}  // namespace

TEST_CASE("skipping: every question has the answer that playing gives") {
    Dice dice(51);
    int skipped = 0;
    for (int i = 0; i < 80 && skipped < 16; ++i) {
        const BoardKind board =
            std::array{BoardKind::square, BoardKind::quadrant, BoardKind::hex, BoardKind::antidiagonal}[skipped % 4];
        TwinGame twin = randomGame(dice, {.board = board, .mostPlayers = 3, .longestLeap = 2, .openRules = i % 2 == 0});
        twin.game.spirals.clear();
        INFO(twin.description);
        const Simulation quick(twin.game);
        const Simulation plain(twin.game, {.skip = false});
        const Cell cells = boardOf(board).firstCell(700) + dice.between(0, 600);
        const Statistics counts = quick.statistics(Frame::cells(cells));
        if (!quick.history().formulaFor(cells / 2)) continue;
        ++skipped;
        const auto sameCounts = [&](const Frame& frame, const Counting& counting) {
            const Statistics a = quick.statistics(frame, counting);
            const Statistics b = plain.statistics(frame, counting);
            return a.quadrants == b.quadrants && a.axes == b.axes && a.shells == b.shells &&
                   a.firstShell == b.firstShell;
        };
        const Point corner{dice.between(-300, 500), dice.between(0, 500)};
        const Frame window = Frame::window({corner.x, corner.y - 350, corner.x + 310, corner.y + 30});
        const Turn turns = dice.between(0, static_cast<int>(cells - counts.total[0]));
        CHECK(sameCounts(Frame::cells(cells), {}));
        CHECK(sameCounts(Frame::cells(cells), {.byShell = true}));
        CHECK(sameCounts(window, {}));
        CHECK(sameCounts(window, {turns, true}));
        for (const View view : {View{}, View{ColourBy::record}, View{ColourBy::turn, turns}}) {
            CHECK(cellsOf(quick.grid(window, view)) == cellsOf(plain.grid(window, view)));
            CHECK(cellsOf(quick.grid(Frame::cells(cells), view)) == cellsOf(plain.grid(Frame::cells(cells), view)));
        }
        const Frame small = Frame::window({500, 100, 512, 112});
        const Annotations a = annotate({quick, small}, {true, true}, {});
        const Annotations b = annotate({plain, small}, {true, true}, {});
        CHECK((a.turns == b.turns && a.attackers == b.attackers));
        for (const Reading reading : {Reading::cells, Reading::turn, Reading::turnOrder, Reading::moves})
            CHECK(someTerms(quick, {reading, 1, cells / 9}) == someTerms(plain, {reading, 1, cells / 9}));
        CHECK(someTerms(quick, {Reading::shellCount, 1, 600}) == someTerms(plain, {Reading::shellCount, 1, 600}));
    }
    CHECK(skipped == 16);
}

TEST_CASE("skipping: far terms, cells and counts agree with each other") {
    const Simulation game;
    const Cell term = someTerms(game, {Reading::cells, 1, quintillion / 10})[0];
    const CellInfo info = game.cell(term);
    CHECK((info.owner == 1 && info.turn == quintillion / 5 + 1));
    CHECK(game.statistics(Frame::cells(term)).total[1] == quintillion / 10);
    CHECK(someTerms(game, {Reading::moves, 1, quintillion / 5})[0] == term);
    const Point point = info.point;
    CHECK(game.grid(Frame::window({point.x - 9, point.y - 9, point.x + 9, point.y + 9})).at(point) == 1);
    const Counts all = game.statistics(Frame::cells(2 * quintillion)).total;
    CHECK(all[0] + all[1] + all[2] == 2 * quintillion);
}

TEST_CASE("skipping: a far hole is not skipped over") {
    const Game game{.pieces = {piece("knight"), piece("ferz")}, .holes = {Point{2000, 7}, Point{2000, 8}}};
    const Frame frame = Frame::shells(2300);
    CHECK(Simulation(game).statistics(frame).quadrants ==
          Simulation(game, {.skip = false}).statistics(frame).quadrants);
    CHECK(Simulation(game).statistics(frame).total !=
          Simulation(Game{game.pieces}).statistics(frame, {{}, true}).total);
}

TEST_CASE("skipping: without a proof, a frame past 10^15 is refused") {
    const Frame far = Frame::cells(quintillion);
    CHECK_THROWS_AS(Simulation({.pieces = {piece("rook"), piece("rook")}}).statistics(far), UsageError);
    CHECK_THROWS_AS(Simulation({}, {.skip = false}).statistics(far), UsageError);
    CHECK_THROWS_AS(Simulation().statistics(Frame::cells(2 * quintillion + 1)), UsageError);
}

TEST_CASE("skipping: a few turns need no play of a far window") {
    const Simulation game({.pieces = {piece("knight"), piece("zebra")}});
    const Scene scene(game, Frame::window({1'000'000, 0, 1'000'005, 5}), {.turns = 5});
    CHECK(cellsOf(simulate(scene, {})) == std::vector<std::uint8_t>(36));
    CHECK_FALSE(annotate(scene, {true, true}, {}).lastPlaced);
    CHECK(game.history().checkpointCells().empty());
}

TEST_CASE("skipping: a window has the last piece and the next cells that a replay finds") {
    Dice dice(52);
    int lower = 0;
    for (int i = 0; i < 150; ++i) {
        TwinGame twin =
            randomGame(dice, {.board = allBoards[i % 5], .mostPlayers = 4, .longestLeap = 2, .openRules = true});
        twin.game.spirals.clear();
        const View view{.turns = dice.between(0, 60)};
        INFO(twin.description << " after " << *view.turns);
        const Simulation game(twin.game);
        const Annotations replayed = annotate({game, Frame::cells(20'000), view}, {}, {});
        const Annotations read = annotate({game, Frame::window({-99, -99, 199, 199}), view}, {}, {});
        CHECK((read.lastPlaced == replayed.lastPlaced && read.nextCells == replayed.nextCells));
        for (int player = 0; player < twin.game.players(); ++player)
            lower += game.cell(*read.nextCells[player]).owner != player + 1 ? 1 : 0;
    }
    CHECK(lower > 20);
    const CellInfo far = Simulation().cell(quintillion);
    const Window around{far.point.x - 3, far.point.y - 3, far.point.x + 3, far.point.y + 3};
    CHECK(annotate({{}, Frame::window(around), {.turns = far.turn}}, {}, {}).lastPlaced == far.point);
}

TEST_CASE("skipping: the board after some turns is counted and seen as if every cell were read") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        helpers::Dice dice(seed);
        const helpers::TwinGame twin = helpers::randomGame(
            dice,
            {.board = helpers::allBoards[seed % 5], .mostPlayers = 3, .longestLeap = 2, .openRules = seed % 3 == 0});
        INFO(twin.description);
        const Simulation game(twin.game);
        const Turn turns = dice.between(0, dice.oneIn(2) ? 500 : 300'000);
        const Frame frame = dice.oneIn(2) ? Frame::cells(dice.between(1, 500'000))
                                          : Frame::window({dice.between(-99, 99), dice.between(-99, 99), 400, 300});
        const ColourGrid grid = Simulation(twin.game, {.skip = false}).grid(frame, {.turns = turns});
        std::vector<std::uint8_t> indices(grid.bounds().width() * grid.bounds().height());
        grid.copyTo(indices);
        const Statistics counted = game.statistics(frame, {turns, dice.oneIn(2)});
        for (std::size_t owner = 0; owner < counted.total.size(); ++owner)
            CHECK(counted.total[owner] == std::ranges::count(indices, owner));
    }

    const Frame frame = Frame::cells(60'000'000);
    for (const auto& [board, turns] :
         {std::pair(BoardKind::square, 1000), {BoardKind::square, 20'000'000}, {BoardKind::hilbert, 300'000}}) {
        const Game game{.pieces = pieces("knight,ferz,ferz"), .attacks = attackMatrix("100,001,010"), .board = board};
        const Overview skipped = Simulation(game).overview(frame, 100, {.turns = turns});
        const ColourGrid grid = Simulation(game, {.skip = false}).grid(frame, {.turns = turns});
        const Viewport viewport = Viewport::fitting(extentOf(grid.storage().region), 100);
        float worst = 0;
        const std::vector<Light> lights{Light{1, 0, 0, 0}, Light{0, 1, 0, 0}, Light{0, 0, 1, 0}, Light{0, 0, 0, 1},
                                        Light{}};
        average(grid.storage(), viewport, lights, [&](std::int64_t x, std::int64_t y, std::span<const Light> row) {
            for (std::size_t i = 0; i < 4 * row.size(); ++i)
                worst =
                    std::max(worst, std::abs(row[i / 4][i % 4] - skipped.shares[4 * (skipped.size.width * y + x) + i]));
        });
        CHECK(worst < 1e-4);
    }
}

TEST_CASE("skipping: a few turns in a vast frame cost only those turns, and a proof gives any turn") {
    for (const BoardKind board : helpers::allBoards) {
        const Simulation game(Game{.pieces = pieces("queen,zebra"), .board = board});
        const Statistics counted = game.statistics(Frame::cells(100'000'000'000'000), {.turns = 1000});
        CHECK(counted.total == Counts{100'000'000'000'000 - 1000, 500, 500});
        CHECK(std::accumulate(counted.axes.begin(), counted.axes.end(), Cell{0}) > 10'000'000);
    }
    const Turn turns = 100'000'000'000'000'001;
    CHECK(Simulation().statistics(Frame::cells(2 * turns), {.turns = turns}).total ==
          Counts{turns, turns / 2 + 1, turns / 2});
}

TEST_CASE("skipping: the last cells of a board say why they are empty") {
    const Simulation game(Game{.pieces = pieces("knight")});
    for (Cell cell = mostFrameCells - 4; cell <= mostFrameCells; ++cell)
        CHECK(game.blockers(cell).size() == (game.cell(cell).owner == 0 ? 1 : 0));
}
