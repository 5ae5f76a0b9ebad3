#include "core/board/board.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("boards: numbers, points and shells agree with a walk along the path") {
    for (const BoardKind kind : allBoards) {
        const Board& board = boardOf(kind);
        std::int64_t wrong = 0;
        for (Cell cell = 0; cell < 70'000; ++cell) {
            const Point point = reference::pointOf(kind, cell);
            const Shell shell = board.shellOf(cell);
            const bool inRow = board.row(shell, point.y).contains(point.x) &&
                               (shell == 0 || !board.row(shell - 1, point.y).contains(point.x));
            if (board.pointAt(cell) != point || board.cellAt(point) != cell || board.shellAt(point) != shell || !inRow)
                ++wrong;
        }
        CHECK(wrong == 0);
        for (const Cell far : {Cell{999'999'999'999}, Cell{1'000'000'000'000'000}})
            CHECK(board.cellAt(board.pointAt(far)) == far);
    }
}

TEST_CASE("simulation: cells past the count are outside, and the frame is tight") {
    for (const BoardKind board : allBoards) {
        for (const Cell end : {1, 2, 7, 100, 1000, 5000}) {
            const ColourGrid grid = Simulation(Game{.board = board}).grid(Frame::cells(end));
            const std::vector<int> indices = alongPath(grid, board, 4 * end + 9);
            CHECK(std::count(indices.begin(), indices.begin() + end, -1) == 0);
            CHECK(std::count(indices.begin() + end, indices.end(), -1) == 3 * end + 9);
            Window tight;
            for (Cell cell = 0; cell < end; ++cell) {
                const Point point = reference::pointOf(board, cell);
                const Coordinate column = point.x + (board == BoardKind::hex ? floorDiv(point.y, 2) : 0);
                tight = {std::min(tight.left, column), std::min(tight.bottom, point.y), std::max(tight.right, column),
                         std::max(tight.top, point.y)};
            }
            CHECK(grid.bounds() == tight);
        }
    }
}

TEST_CASE("simulation: small frames and windows agree with a larger picture") {
    Dice dice(11);
    for (const BoardKind board : allBoards) {
        const TwinGame twin = randomGame(dice, {.board = board});
        INFO(twin.description);
        const ColourGrid whole = Simulation(twin.game).grid(Frame::cells(Cell{1} << 22), {}, {.threads = 2});
        CHECK(alongPath(Simulation(twin.game).grid(Frame::cells(9999)), board, 9999) == alongPath(whole, board, 9999));
        for (int i = 0; i < 6; ++i) {
            const Window window{dice.between(-300, 300), dice.between(-500, 500), dice.between(300, 600),
                                dice.between(500, 600)};
            const ColourGrid part = Simulation(twin.game).grid(Frame::window(window));
            std::int64_t wrong = 0;
            for (Coordinate y = window.bottom; y <= window.top; ++y) {
                for (Coordinate column = window.left; column <= window.right; ++column) {
                    const Point point{column - boardOf(board).shear(y), y};
                    if (part.at(point) != whole.at(point)) ++wrong;
                }
            }
            CHECK(wrong == 0);
        }
    }
}

TEST_CASE("simulation: turns and records follow the order of play") {
    Dice dice(12);
    for (const BoardKind board : allBoards) {
        for (int i = 0; i < 5; ++i) {
            const TwinGame twin = randomGame(dice, {.board = board});
            const int players = static_cast<int>(twin.game.pieces.size());
            const Cell end = 2000;
            std::vector<Cell> moves = reference::play(twin.literal, end);
            moves.resize(dice.between(0, static_cast<int>(moves.size())));
            const Turn turns = std::ssize(moves);
            INFO(twin.description << " after " << turns);

            std::vector<int> expected = reference::owners(moves, players, end);
            CHECK(
                firstDifference(alongPath(Simulation(twin.game).grid(Frame::cells(end), {.turns = turns}), board, end),
                                expected) == -1);
            Cell farthest = -1;
            for (const Cell cell : moves) {
                if (cell < farthest && cell < end) expected[cell] += players;
                farthest = std::max(farthest, cell);
            }
            CHECK(firstDifference(
                      alongPath(Simulation(twin.game).grid(Frame::cells(end), {ColourBy::record, turns}), board, end),
                      expected) == -1);
        }
    }
}

TEST_CASE("simulation: colouring by turn tells a leader from a straggler") {
    // The first king avoids its own attacks, so it runs ahead of the second, which fills in behind.
    const Game game{.pieces = {piece("king"), piece("king")}, .attacks = attackMatrix("10,00")};
    const std::vector<int> owners = alongPath(Simulation(game).grid(Frame::cells(40'000)), BoardKind::square, 40'000);
    const std::vector<int> shades =
        alongPath(Simulation(game).grid(Frame::cells(40'000), {ColourBy::turn}), BoardKind::square, 40'000);
    std::int64_t wrong = 0;
    for (std::size_t cell = 30'000; cell < owners.size(); ++cell) {
        if ((owners[cell] == 1) != (shades[cell] < 8) || (owners[cell] == 2) != (shades[cell] > 24)) ++wrong;
    }
    CHECK(wrong == 0);
}

TEST_CASE("simulation: throwing from the progress callback cancels a job") {
    struct Cancelled {};
    const Execution execution{.progress = [](std::string_view, double share) {
        if (share > 0) throw Cancelled();
    }};
    CHECK_THROWS_AS(Simulation({}, {.skip = false}).grid(Frame::window({0, 5'000'000, 1, 5'000'001}), {}, execution),
                    Cancelled);
}
