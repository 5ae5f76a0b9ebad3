#include "core/game/starting_position.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t mostFixtures = 100'000;
constexpr Shell lastFixtureShell = 10'000;

Fixture fixtureAt(const Place& place, int seat, const Board& board) {
    const Shell last = std::min(lastFixtureShell, board.farthestShell());
    const Point* const given = std::get_if<Point>(&place);
    const bool far =
        given != nullptr
            ? !Window{-mostCoordinate, -mostCoordinate, mostCoordinate, mostCoordinate}.contains(given->x, given->y) ||
                  board.shellAt(*given) > last
            : std::get<Cell>(place) >= board.firstCell(last + 1);
    if (far) throw UsageError(fmt::format("holes and pieces that are put may lie up to shell {}", grouped(last)));
    const Cell cell = given != nullptr ? board.cellAt(*given) : std::get<Cell>(place);
    if (cell < 0) {
        throw UsageError(given != nullptr ? fmt::format("{},{} is off this board, which has no negative coordinates",
                                                        given->x, given->y)
                                          : "a hole or a piece that is put lies before the first cell");
    }
    return {cell, board.pointAt(cell), seat};
}

}  // namespace

std::vector<Fixture> fixturesOf(const Game& game, std::span<const Seat> seats) {
    if (game.puts.size() + game.holes.size() > mostFixtures)
        throw UsageError(fmt::format("a game may start with at most {} holes and pieces", grouped(mostFixtures)));
    const Board& board = boardOf(game.board);
    std::vector<Fixture> fixtures;
    for (const Place& hole : game.holes) fixtures.push_back(fixtureAt(hole, Fixture::hole, board));
    for (const Put& put : game.puts) {
        if (put.player < 1 || put.player > game.players()) {
            throw UsageError(fmt::format("a piece is put for player {}, but the game has {}", put.player,
                                         counted(game.players(), "player")));
        }
        const std::ptrdiff_t seat = std::ranges::find(seats, put.player - 1, &Seat::player) - seats.begin();
        fixtures.push_back(fixtureAt(put.place, static_cast<int>(seat), board));
    }
    std::ranges::sort(fixtures, {}, &Fixture::cell);
    if (const auto twice = std::ranges::adjacent_find(fixtures, {}, &Fixture::cell); twice != fixtures.end()) {
        throw UsageError(
            fmt::format("the starting position has two things on the cell at {},{}", twice->point.x, twice->point.y));
    }
    return fixtures;
}

}  // namespace whorl
