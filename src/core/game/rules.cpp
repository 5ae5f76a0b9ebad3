#include "core/game/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>

#include "core/bits/planes.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

std::vector<Point> images(const Movement& movement, const Board& board) {
    if (!movement.symmetric) return {movement.leap};
    std::vector<Point> result;
    for (Point leap : {movement.leap, Point{movement.leap.y, movement.leap.x}}) {
        for (std::size_t turns = 0; turns < board.shape().neighbours.size(); ++turns) {
            result.push_back(leap);
            leap = board.shape().turned(leap);
        }
    }
    return result;
}

Seat seatWith(const Piece& piece, const Board& board) {
    if (piece.movements.empty() || piece.movements.size() > mostMovements) {
        throw UsageError(fmt::format("a piece must have from 1 to {} parts", mostMovements));
    }
    std::set<Point> leaps;
    std::set<Point> rides;
    for (const Movement& movement : piece.movements) {
        checkMovement(movement);
        if (movement.pawn && !board.shape().formsColumns()) {
            throw UsageError(
                fmt::format("the hex board has no {}; it has the named leapers, king, rook, bishop, queen, nightrider, "
                            "m:n, m:n-rider and offsets such as 0/1",
                            piece.name));
        }
        for (const Point leap : images(movement, board)) {
            if (movement.rides) {
                rides.insert(std::max(leap, -1 * leap));
            } else {
                leaps.insert(leap);
            }
        }
    }
    Seat seat{.leaps = {leaps.begin(), leaps.end()}, .rides = {rides.begin(), rides.end()}};
    for (const Point leap : leaps) {
        seat.reach = std::max({seat.reach, std::abs(leap.x), std::abs(leap.y)});
        for (const Point normal : board.normals()) seat.reach = std::max(seat.reach, std::abs(dot(normal, leap)));
    }
    return seat;
}

void checkSeats(const Game& game) {
    const std::int64_t seats = std::ssize(game.pieces);
    if (seats < 1 || seats > mostSeats)
        throw UsageError(fmt::format("a game has from 1 to {} players, not {}", mostSeats, seats));
    for (const auto& [what, size] : {std::pair{"teams", game.teams.size()}, {"spirals", game.spirals.size()}}) {
        if (size == 0 || size == game.pieces.size()) continue;
        throw UsageError(fmt::format("the {} need one entry for each piece: {}, not {}", what, seats, size));
    }
    if (!game.teams.empty() && std::ranges::min(game.teams) < 1) throw UsageError("teams count the players from 1");
    for (int player = 1; !game.teams.empty() && player <= game.players(); ++player) {
        if (std::ranges::count(game.teams, player) == 0)
            throw UsageError(fmt::format("player {} has no seat; number the teams from 1 without a gap", player));
    }
    if (!game.spirals.empty() && game.board != BoardKind::square)
        throw UsageError("only the square board has a choice of spirals");
}

void checkAttacks(const Game& game) {
    const int size = game.players();
    const bool square =
        std::ranges::all_of(game.attacks, [&](const std::vector<bool>& row) { return std::ssize(row) == size; });
    if (!game.attacks.empty() && (std::ssize(game.attacks) != size || !square)) {
        throw UsageError(fmt::format("the attack matrix of {} needs {} of {}", counted(size, "player"),
                                     counted(size, "row"), counted(size, "digit")));
    }
}

void checkMex(const Game& game) {
    if (game.pieces.size() > 1 || !game.attacks.empty())
        throw UsageError("the mex rule has no players; give it one piece and no attack matrix");
    if (!game.teams.empty() || !game.spirals.empty() || !game.puts.empty() || !game.holes.empty())
        throw UsageError("the mex rule has no players, so no teams, own spirals or starting position");
}

}  // namespace

void checkMovement(const Movement& movement) {
    const Point leap = movement.leap;
    const std::string name = fmt::format("{}{}{}", leap.x, movement.symmetric ? ':' : '/', leap.y);
    if (leap == Point{})
        throw UsageError(fmt::format("the piece {} goes nowhere; one of its numbers must not be 0", name));
    if (std::min(leap.x, leap.y) < -longestLeap || std::max(leap.x, leap.y) > longestLeap) {
        throw UsageError(fmt::format("the piece {} leaps too far; the most is {}", name, longestLeap));
    }
}

int Game::players() const { return teams.empty() ? static_cast<int>(pieces.size()) : std::ranges::max(teams); }

Rules::Rules(const Game& game) : boardKind(game.board), rule(game.rule), players(game.players()) {
    if (!hasPlayers()) checkMex(game);
    checkSeats(game);
    checkAttacks(game);
    for (std::size_t i = 0; i < game.pieces.size(); ++i) {
        Seat& seat = seats.emplace_back(seatWith(game.pieces[i], board()));
        seat.player = game.teams.empty() ? static_cast<int>(i) : game.teams[i] - 1;
        if (!game.spirals.empty()) seat.spiral = game.spirals[i];
        reach = std::max(reach, seat.reach);
    }
    for (Seat& seat : seats) {
        for (int other = 0; other < count(); ++other) {
            const int victim = seats[other].player;
            if (game.attacks.empty() ? victim != seat.player || players == 1 : game.attacks[seat.player][victim])
                seat.victims |= only(other);
        }
    }
    fixtures = fixturesOf(game, seats);
}

int Rules::ownerDepth() const { return static_cast<int>(std::bit_width(seats.size())); }

Interval Rules::values() const { return hasPlayers() ? Interval{1, count() + 1} : Interval{0, 1 << mostDepth}; }

bool Rules::hasRiders() const {
    return std::ranges::any_of(seats, [](const Seat& seat) { return !seat.rides.empty() && seat.victims != 0; });
}

bool Rules::hasOwnSpirals() const {
    return std::ranges::any_of(seats, [](const Seat& seat) { return seat.spiral != Spiral::east; });
}

std::span<const Fixture> Rules::fixturesIn(Interval cells) const {
    return {std::ranges::lower_bound(fixtures, cells.begin, {}, &Fixture::cell),
            std::ranges::lower_bound(fixtures, cells.end, {}, &Fixture::cell)};
}

// A piece can only change a cell that another seat has yet to pass, so a chain of influence
// takes at most one leap per seat.
Cell Rules::horizon(Cell end) const {
    if (end >= unbounded) return unbounded;
    const Shell last = board().shellOf(end - 1);
    const Shell matters =
        board().straight() ? last + count() * reach : std::max(last, board().shellAt({reach, 0})) + count() - 1;
    return matters < board().farthestShell() ? board().firstCell(matters + 1) : unbounded;
}

}  // namespace whorl
