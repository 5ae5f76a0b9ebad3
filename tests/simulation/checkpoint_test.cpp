#include <future>

#include "core/engine/engine.hpp"
#include "core/simulation/history.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

namespace {

std::vector<std::uint16_t> cellsOf(const Simulation& game, const Window& window, const View& view = {}) {
    std::vector<std::uint16_t> cells(window.width() * window.height());
    game.window(window, std::span(cells), view);
    return cells;
}

/// Leaves a checkpoint at the start of the segment that holds a cell.
void stopAt(const Simulation& game, Cell cell) { static_cast<void>(game.cell(cell)); }

/// Asks a game that is restarted again and again, through a file, and one that never stops.
void compareRestarted(const Game& game, const std::vector<Cell>& stops) {
    const Sandbox box;
    const ColourGrid whole = Simulation(game, {.skip = false}).grid(Frame::cells(stops.back() + 1));
    const View view{game.rule == Rule::mex ? ColourBy::owner : ColourBy::turn};
    const ColourGrid shaded = Simulation(game, {.skip = false}).grid(Frame::cells(stops.back() + 1), view);
    for (const Cell stop : stops) {
        const Simulation restarted(game, {.skip = false, .archive = checkpointFile(box.path("kept"))});
        const Point point = pointOf(game.board, stop);
        const Coordinate column = boardOf(game.board).column(point);
        const Frame around = Frame::window({column - 6, point.y - 6, column + 6, point.y + 6});
        stopAt(restarted, stop);
        REQUIRE(restarted.history().checkpointCells().back() > stop / 3);
        const std::array<ColourGrid, 2> parts{restarted.grid(around), restarted.grid(around, view)};
        for (Coordinate i = 0; i < 81; ++i) {
            const Point near = point + Point{i % 9 - 4, i / 9 - 4};
            if (whole.at(near) && parts[0].at(near))
                REQUIRE((parts[0].at(near) == whole.at(near) && parts[1].at(near) == shaded.at(near)));
        }
    }
    // Terms go on from the last checkpoint before them, so they show every cell that follows it.
    const Simulation restarted(game, {.skip = false, .archive = checkpointFile(box.path("kept"))});
    Terms owners = restarted.terms({game.rule == Rule::mex ? Reading::value : Reading::owner, 1, stops[1]});
    Cell wrong = 0;
    for (Cell cell = stops[1]; cell <= stops.back(); ++cell)
        wrong += owners.take(1)[0] == whole.at(pointOf(game.board, cell)) ? 0 : 1;
    CHECK(wrong == 0);
}

Game zebras() { return {.pieces = {piece("knight"), piece("zebra")}}; }

}  // namespace

TEST_CASE("checkpoints: every engine goes on from one as if it had never stopped") {
    Dice dice(41);
    for (int i = 0; i < 48; ++i) {
        const BoardKind board = std::array{BoardKind::square, BoardKind::quadrant, BoardKind::hex,
                                           BoardKind::antidiagonal}[i % 2 == 0 ? 0 : i / 2 % 4];
        const bool riders = i % 3 == 0;
        const TwinGame twin = randomGame(dice, {board, i % 8 == 1 && !riders ? 14 : 3, 4, riders, i % 5 < 3});
        INFO(twin.description);
        if (riders && reference::play(twin.literal, 400, 4000).empty()) continue;
        compareRestarted(twin.game, {dice.between(20, 300), dice.between(400, 1500), riders ? 4000 : 30'000});
        if (i % 4 == 0) compareRestarted({{twin.game.pieces[0]}, {}, board, Rule::mex}, {100, 1500, 9000});
    }
}

TEST_CASE("checkpoints: the Hilbert board goes on from its border") {
    const std::vector<Cell> stops{300'000, 530'000, 800'000};
    compareRestarted(
        {{piece("knight"), piece("12:5"), piece("wazir")}, attackMatrix("011,101,101"), BoardKind::hilbert}, stops);
    compareRestarted({{piece("rook+knight"), piece("king")}, attackMatrix("10,11"), BoardKind::hilbert}, stops);
    compareRestarted({{piece("zebra")}, {}, BoardKind::hilbert, Rule::mex}, stops);
}

TEST_CASE("checkpoints: seats that drift apart are played in legs, with the same counts") {
    const Game game{.pieces = {piece("knight"), piece("zebra"), piece("camel")},
                    .attacks = attackMatrix("110,001,010")};
    const Rules rules(game);
    const Cell end = rules.board().firstCell(7000);
    Progress progress({}, "playing");
    const std::unique_ptr<Engine> engine = makeEngine(rules, end, progress);
    while (engine->position() < end) engine->next();
    const Counts total = Simulation(game, {.skip = false}).statistics(Frame::cells(end)).total;
    CHECK(Counts(total.begin() + 1, total.end()) == engine->before());
}

TEST_CASE("checkpoints: they stay within their memory, and threads share them") {
    const Simulation game(zebras(), {.memory = 40'000});
    const Simulation fresh(zebras(), {.memory = 0});
    std::vector<std::future<bool>> answers;
    for (const Coordinate x : {3000, 900, 2400, 1500}) {
        const Window window{x, -20, x + 40, 20};
        answers.push_back(
            std::async(std::launch::async, [&, window] { return cellsOf(game, window) == cellsOf(fresh, window); }));
    }
    for (std::future<bool>& same : answers) CHECK(same.get());
    CHECK(fresh.history().checkpointCells().empty());
    CHECK(Interval{1, 5}.contains(std::ssize(game.history().checkpointCells())));
}

TEST_CASE("checkpoints: a file gives counts and proofs without play") {
    const Sandbox box;
    const auto kept = [&](const Game& game, const std::string& name) {
        return Simulation(game, {.archive = checkpointFile(box.path(name))});
    };
    const Frame frame = Frame::shells(2500);
    const Counts first = kept(zebras(), "z").statistics(frame).total;
    CHECK(kept(zebras(), "z").history().lastCensus(Cell{5001} * 5001).value_or(Census{}).end == Cell{5001} * 5001);
    CHECK(kept(zebras(), "z").statistics(frame).total == first);
    CHECK(kept(zebras(), "z").statistics(Frame::cells(30'000'001)).quadrants ==
          Simulation(zebras()).statistics(Frame::cells(30'000'001), {{}, true}).quadrants);
    const CellInfo far = kept({}, "k").cell(Cell{1'000'000'000'000'000'000});
    CHECK(kept({}, "k").history().formulaFor(far.number) != nullptr);
    CHECK(kept({}, "k").cell(far.number).turn == far.turn);
}

TEST_CASE("checkpoints: a damaged file gives no wrong cell, and another's is left alone") {
    const Sandbox box;
    const auto kept = [&](const Game& game) { return Simulation(game, {.archive = checkpointFile(box.path("z"))}); };
    for (const Cell stop : {20'000, 40'000, 60'000}) stopAt(kept(zebras()), stop);
    const std::string sound = box.read("z");
    const Window window{125, -30, 140, 30};
    const std::vector<std::uint16_t> expected = cellsOf(zebras(), window);
    constexpr int heading = 34;
    Dice dice(42);
    for (int i = 0; i < 60; ++i) {
        std::string bytes = sound;
        if (i % 2 == 0) bytes.resize(dice.between(0, static_cast<int>(bytes.size())));
        if (i % 2 == 1)
            bytes[dice.between(heading, static_cast<int>(bytes.size()) - 1)] ^= static_cast<char>(1 << i % 8);
        box.write("z", bytes);
        REQUIRE(cellsOf(kept(zebras()), window) == expected);
        REQUIRE(kept(zebras()).history().checkpointCells().back() > 60'000);
    }
    std::string later = sound;
    later[18] = 2;
    for (const std::string& bytes : {sound, later, std::string("my notes")}) {
        box.write("z", bytes);
        CHECK_THROWS_AS(kept(bytes == sound ? Game{} : zebras()), Error);
        CHECK(box.read("z") == bytes);
    }
}

TEST_CASE("checkpoints: two jobs may add to one file") {
    const Sandbox box;
    const auto kept = [&] { return Simulation(zebras(), {.archive = checkpointFile(box.path("z"))}); };
    const auto fill = [&](Shell first) {
        const Simulation game = kept();
        for (Shell shell = first; shell < 100; shell += 2) stopAt(game, squareBoard().firstCell(shell) + 1);
    };
    std::future<void> other = std::async(std::launch::async, fill, 20);
    fill(21);
    other.get();
    const Simulation game = kept();
    CHECK(game.history().checkpointCells().size() == 80);
    for (const Cell cell : game.history().checkpointCells())
        CHECK(game.history().lastCheckpoint(0, [&](Cell at, std::span<const Cell>) { return at > cell; })->cell ==
              cell);
}
