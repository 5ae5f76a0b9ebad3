#include "core/game/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t mostFixtures = 100'000;
constexpr Shell lastFixtureShell = 10'000;

Fixture fixtureAt(const Place& place, int seat, BoardKind kind) {
    const Cell cell = cellOf(kind, place);
    const Point point = boardOf(kind).pointAt(cell);
    if (boardOf(kind).shellAt(point) > lastFixtureShell)
        throw UsageError(
            fmt::format("holes and pieces that are put may lie up to shell {}", grouped(lastFixtureShell)));
    return {cell, point, seat};
}

}  // namespace

std::vector<Fixture> fixturesOf(const Game& game, std::span<const Seat> seats) {
    if (game.puts.size() + game.holes.size() > mostFixtures)
        throw UsageError(fmt::format("a game may start with at most {} holes and pieces", grouped(mostFixtures)));
    std::vector<Fixture> fixtures;
    for (const Place& hole : game.holes) fixtures.push_back(fixtureAt(hole, Fixture::hole, game.board));
    for (const Put& put : game.puts) {
        if (put.player < 1 || put.player > game.players()) {
            throw UsageError(fmt::format("a piece is put for player {}, but the game has {}", put.player,
                                         counted(game.players(), "player")));
        }
        const std::ptrdiff_t seat = std::ranges::find(seats, put.player - 1, &Seat::player) - seats.begin();
        fixtures.push_back(fixtureAt(put.place, static_cast<int>(seat), game.board));
    }
    std::ranges::sort(fixtures, {}, &Fixture::cell);
    if (const auto twice = std::ranges::adjacent_find(fixtures, {}, &Fixture::cell); twice != fixtures.end()) {
        throw UsageError(
            fmt::format("the starting position has two things on the cell at {},{}", twice->point.x, twice->point.y));
    }
    return fixtures;
}

}  // namespace whorl
