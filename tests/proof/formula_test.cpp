#include <cmath>

#include "core/overview/averager.hpp"
#include "core/proof/formula.hpp"
#include "core/proof/texture.hpp"
#include "core/proof/timing.hpp"
#include "core/simulation/view_filter.hpp"
#include "helpers/catch.hpp"
#include "proof/proving.hpp"
#include "whorl/simulation.hpp"

using namespace proving;

namespace {

/// Calls test(search, dice) for each of the first random games that settle early.
template <typename Test>
void forSettledGames(int games, const Test& test) {
    const std::uint64_t mostSeeds = std::uint64_t{10} * games;
    for (std::uint64_t seed = 0; games > 0; ++seed) {
        REQUIRE(seed < mostSeeds);
        const RandomGame random = randomGame(seed);
        const Search search(random.game, 150);
        if (!search.proved()) continue;
        INFO(random.description);
        helpers::Dice dice(seed);
        test(search, dice);
        --games;
    }
}

std::vector<HalfPlane> randomHalfPlanes(helpers::Dice& dice, int reach) {
    std::vector<HalfPlane> halves(dice.between(0, 4));
    for (HalfPlane& half : halves) half = {{dice.between(-2, 2), dice.between(-2, 2)}, dice.between(-reach / 2, reach)};
    return halves;
}

}  // namespace

TEST_CASE("proof: the pieces in the first 500,000,000 shells") {
    const auto counts = [](const std::string& pieces) {
        const Search search(gameOf(pieces), 1000);
        return search.formula().before(squareBoard().firstCell(500'000'000));
    };
    CHECK(counts("knight,ferz") == std::vector<Cell>{499999994750000036, 499999994750000041});
    CHECK(counts("wazir,dabbaba") == std::vector<Cell>{428571426357142361, 428571426357142362});
}

TEST_CASE("proof: a formula gives any part of a shell as the rules do") {
    for (const BoardKind kind : {BoardKind::square, BoardKind::quadrant, BoardKind::hex, BoardKind::antidiagonal}) {
        const Search search(gameOf("knight,ferz", kind), 150);
        REQUIRE(search.proved());
        const Board& board = search.rules.board();
        const reference::Game literal{kind,
                                      {{reference::leaps(kind, 2, 1), {}}, {reference::leaps(kind, 1, 1), {}}},
                                      {{false, true}, {true, false}}};
        const Shell end = search.formula().shells().begin + 60;
        const std::vector<int> owners =
            reference::owners(reference::play(literal, board.firstCell(end)), 2, board.firstCell(end));
        helpers::Dice dice(1);
        for (Shell shell = search.formula().shells().begin; shell < end; ++shell) {
            const int first = dice.between(board.firstCell(shell), board.firstCell(shell + 1) - 1);
            const int stop = dice.between(first + 1, board.firstCell(shell + 1));
            const Segment part = search.formula().segment({first, stop});
            CHECK(valuesOf(part) == std::vector<Value>(owners.begin() + first, owners.begin() + stop));
            for (int seat = 0; seat < 2; ++seat)
                CHECK(part.before[seat] == std::count(owners.begin(), owners.begin() + first, seat + 1));
        }
    }
}

TEST_CASE("proof: counts within half-planes are those of the cells") {
    forSettledGames(60, [](const Search& search, helpers::Dice& dice) {
        const Board& board = search.rules.board();
        const Shell first = search.formula().shells().begin + dice.between(0, 30);
        const Interval shells{first, first + dice.between(0, 120)};
        const std::vector<HalfPlane> halves = randomHalfPlanes(dice, static_cast<int>(2 * shells.end));
        std::vector<Cell> expected(search.rules.count() + 1);
        for (Shell shell = shells.begin; shell < shells.end; ++shell) {
            const Segment cells = search.formula().segment({board.firstCell(shell), board.firstCell(shell + 1)});
            const std::vector<Value> values = valuesOf(cells);
            const std::vector<Point> points = helpers::pointsOf(board, {cells.first, cells.end()});
            for (Cell i = 0; i < cells.size; ++i) {
                const auto within = [&](const HalfPlane& half) { return dot(half.normal, points[i]) <= half.most; };
                if (std::ranges::all_of(halves, within)) ++expected[values[i]];
            }
        }
        CHECK(search.formula().count(shells, halves) == expected);
    });
}

TEST_CASE("proof: counts add up out to the farthest shell") {
    forSettledGames(60, [](const Search& search, helpers::Dice& dice) {
        const Board& board = search.rules.board();
        const Formula& formula = search.formula();
        const Interval shells{formula.shells().begin, board.farthestShell()};
        const std::vector<Cell> all = formula.count(shells, std::array{HalfPlane{{1, 0}, unbounded}});
        const Interval cells{board.firstCell(shells.begin), board.firstCell(shells.end)};
        CHECK(std::accumulate(all.begin(), all.end(), Cell{0}) == cells.size());
        for (int seat = 0; seat < search.rules.count(); ++seat)
            CHECK(all[seat + 1] == formula.before(cells.end)[seat] - formula.before(cells.begin)[seat]);

        std::vector<HalfPlane> halves = randomHalfPlanes(dice, 700'000'000);
        const std::vector<Cell> whole = formula.count(shells, halves);
        halves.push_back({{2, 1}, dice.between(0, 700'000'000)});
        const std::vector<Cell> left = formula.count(shells, halves);
        halves.back() = {{-2, -1}, -halves.back().most - 1};
        const std::vector<Cell> right = formula.count(shells, halves);
        for (std::size_t value = 0; value < whole.size(); ++value) CHECK(left[value] + right[value] == whole[value]);

        const Segment last = formula.segment({cells.end - 1000, cells.end});
        for (int seat = 0; seat < search.rules.count(); ++seat)
            CHECK(last.before[seat] + std::ranges::count(valuesOf(last), seat + 1) == formula.before(cells.end)[seat]);
    });
}

TEST_CASE("proof: patches give each pixel what their cells do, at any scale and in any window") {
    forSettledGames(80, [](const Search& search, helpers::Dice& dice) {
        const Board& board = search.rules.board();
        const Shell first = search.formula().shells().begin + dice.between(0, 40);
        const Interval shells{first, first + dice.between(1, 700)};
        const int reach = static_cast<int>(shells.end);
        const Point corner{board.cornered() ? 0 : dice.between(-reach, 0),
                           dice.between(board.cornered() ? 0 : -reach, 0)};
        const Region region(search.rules.boardKind,
                            dice.oneIn(2) ? Frame::shells(shells.end)
                                          : Frame::window({corner.x, corner.y, corner.x + reach, corner.y + reach}));
        const Viewport viewport =
            Viewport::fitting(extentOf(region), dice.oneIn(2) ? dice.between(1, 20) : dice.between(20, 200));
        std::vector<Light> lights{Light{0, 0, 0, 1}};
        for (int player = 1; player <= search.rules.players; ++player)
            lights.push_back(Light{1.0F / static_cast<float>(player), static_cast<float>(player % 2), 0.5F, 1});
        const auto photo = [&](const auto& fill) {
            std::vector<Light> pixels(viewport.size.width * viewport.size.height);
            Averager averager(region, viewport, lights,
                              [&](std::int64_t x, std::int64_t y, std::span<const Light> row) {
                                  std::ranges::copy(row, &pixels[y * viewport.size.width + x]);
                              });
            fill(averager);
            averager.finish(2);
            return pixels;
        };
        const std::vector<Light> patched = photo([&](Averager& averager) {
            averager.add(patchesOf(search.formula().pattern(), shells, ownersOfSeats(search.rules)));
        });
        const std::vector<Light> read = photo([&](Averager& averager) {
            const ViewFilter filter(search.rules, {});
            Averager::Feeder feeder(averager, board.firstCell(shells.begin));
            for (Shell shell = shells.begin; shell < shells.end; ++shell)
                feeder.add(
                    filter.apply(search.formula().segment({board.firstCell(shell), board.firstCell(shell + 1)})));
            feeder.finish(board.firstCell(shells.end));
        });
        float worst = 0;
        for (std::size_t i = 0; i < read.size() * 4; ++i)
            worst = std::max(worst, std::abs(patched[i / 4][i % 4] - read[i / 4][i % 4]));
        CHECK(worst < 1e-5);
    });
}

TEST_CASE("proof: an overview is the same whether its shells are skipped or played") {
    for (const auto& [pieces, board] : {std::pair("knight,ferz", BoardKind::square),
                                        {"wazir,dabbaba", BoardKind::square},
                                        {"knight,knight", BoardKind::hex}}) {
        const Frame frame = Frame::cells(100'000'000);
        const Overview skipped = Simulation(gameOf(pieces, board)).overview(frame, 150);
        const Overview played = Simulation(gameOf(pieces, board), {.skip = false}).overview(frame, 150);
        float worst = 0;
        for (std::size_t i = 0; i < played.shares.size(); ++i)
            worst = std::max(worst, std::abs(skipped.shares[i] - played.shares[i]));
        INFO(pieces);
        CHECK(worst < 1e-5);
    }
}

TEST_CASE("proof: a margin lasts until it is first not positive") {
    helpers::Dice dice(3);
    for (int round = 0; round < 5000; ++round) {
        const Margin margin{dice.between(-5, 200), dice.between(-30, 30), dice.between(-2, 3)};
        Shell periods = 0;
        for (Margin later = margin; later.now > 0 && periods < 1000; ++periods)
            later = {later.now + later.gain, later.gain + later.bend, later.bend};
        REQUIRE(margin.lasts(unbounded) == (periods == 1000 ? unbounded : periods));
    }
    CHECK(Margin{unbounded, -1, 0}.lasts(unbounded) < unbounded);
    CHECK(Margin{1, unbounded, -1}.lasts(unbounded) < unbounded);
}

TEST_CASE("proof: what is not covered is named") {
    CHECK(whyNotCovered(Rules(Game{})).empty());
    CHECK(whyNotCovered(Rules(gameOf("knight,queen"))) == "riders are not covered");
    CHECK(whyNotCovered(Rules(gameOf("knight", BoardKind::hilbert))) == "the Hilbert board is not covered");
    CHECK(whyNotCovered(Rules({.pieces = {piece("knight")}, .rule = Rule::mex})) == "the mex rule is not covered");
    CHECK(whyNotCovered(Rules({.spirals = {Spiral::east, Spiral::west}})) == "own spirals are not covered");
}
