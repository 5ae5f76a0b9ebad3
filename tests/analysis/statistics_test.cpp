#include "core/support/numbers.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/oeis.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("statistics: quadrants and axes match the reference") {
    Dice dice(31);
    for (const BoardKind board : allBoards) {
        const TwinGame twin = randomGame(dice, {.board = board});
        const std::size_t players = twin.game.pieces.size();
        const std::vector<int> owners = reference::owners(reference::play(twin.literal, 5000), players, 5000);
        for (const bool windowed : {false, true}) {
            const Window window{-7, -3, 12, 20};
            std::vector<Counts> parts(5, Counts(players + 1));
            for (Cell cell = 0; cell < 5000; ++cell) {
                const auto [x, y] = reference::pointOf(board, cell);
                const bool hex = board == BoardKind::hex;
                if (windowed && !window.contains(x + (hex ? y >> 1 : 0), y)) continue;
                const Coordinate across = 2 * x + (hex ? y : 0);
                ++parts[across == 0 || y == 0 ? 4 : y > 0 ? (across > 0 ? 0 : 1) : (across < 0 ? 2 : 3)][owners[cell]];
            }
            onEverySimdTarget([&] {
                const Statistics counts =
                    Simulation(twin.game).statistics(windowed ? Frame::window(window) : Frame::cells(5000), {{}, true});
                CHECK(std::vector{counts.quadrants[0], counts.quadrants[1], counts.quadrants[2], counts.quadrants[3],
                                  counts.axes} == parts);
            });
        }
    }
}

TEST_CASE("statistics: the default game has the published counts and settles at shell 4111") {
    const Statistics counts = Simulation().statistics(Frame::shells(50'000), {{}, true});
    CHECK(counts.total == Counts{5'540'449, 4'997'354'615, 4'997'304'937});
    const Settling settling = counts.settling.value_or(Settling{});
    CHECK((settling.from == 4111 && settling.period == 2 && settling.through == 50'000));
    const Statistics early = Simulation().statistics(Frame::shells(500), {9, true});
    CHECK((early.total == Counts{1001 * 1001 - 9, 5, 4} && !early.settling));
    CHECK_FALSE(Simulation().statistics(Frame::shells(4100), {{}, true}).settling);
}

TEST_CASE("statistics: only what is proved counts as settled") {
    const Statistics early = Simulation().statistics(Frame::cells(64'000'000));
    const Interlude interlude = early.interlude.value_or(Interlude{});
    CHECK((!early.settling && interlude.period == 2));
    CHECK((interlude.from == 1216 && interlude.through == 4111 && interlude.firstChange == Point{146, 4112}));
    CHECK_FALSE(Simulation(Game{.pieces = {piece("zebra"), piece("alfil")}})
                    .statistics(Frame::shells(1500), {{}, true})
                    .settling);
    CHECK(Simulation(Game{.pieces = {piece("ferz")}}).statistics(Frame::shells(500), {{}, true}).settling);
    CHECK_FALSE(
        Simulation(Game{.pieces = {piece("rook")}}).statistics(Frame::shells(50), {{}, true}).notCovered.empty());
}

TEST_CASE("statistics: a window of one texture has its lattice named") {
    const Simulation wazir({.pieces = {piece("wazir")}});
    const Texture board = wazir.statistics(Frame::window({10, 10, 40, 30})).texture.value_or(Texture{});
    CHECK((board.cells.size() == 2 && board.shareOf(1) == Fraction(1, 2)));
    CHECK_FALSE(Simulation().statistics(Frame::window({-20, -20, 20, 20})).texture);
}

TEST_CASE("stats: the table, JSON, CSV and plot") {
    const Sandbox box;
    if (!box.has("sha256sum jq pdftotext")) return;
    CHECK(box.ok("whorl stats --shells 4746 --csv | tail -n +2 | cut -d, -f1,4 | tr , ' ' | sha256sum").substr(0, 64) ==
          published("oeis-checksums.txt").at("A395358").at(2));
    CHECK(
        box.ok(
            R"(whorl stats --shells 2 --names 'a"\b,c' --json | jq -c '[.cells, .empty, .players[].cells, .players[0].name, .settled]')") ==
        R"([25,10,8,7,"a\"\\b",null])"
        "\n");
    const std::string table = box.ok("whorl stats --shells 5000");
    CHECK((holds(table, "from shell 4111") && holds(table, "proved")));
    CHECK(holds(box.ok("whorl stats --shells 5000 -o plot.pdf; pdftotext plot.pdf -"), "4111"));
}
