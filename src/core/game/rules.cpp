#include "core/game/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

std::vector<Point> images(const Movement& movement, const Board& board) {
    if (!movement.symmetric) return {movement.leap};
    std::vector<Point> result;
    for (Point leap : {movement.leap, Point{movement.leap.y, movement.leap.x}}) {
        for (int turned = 0; turned < (board.hexagonal() ? 6 : 4); ++turned) {
            result.push_back(leap);
            leap = {-leap.y, board.hexagonal() ? leap.x + leap.y : leap.x};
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
        if (movement.pawn && board.hexagonal()) {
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
    Seat player{.leaps = {leaps.begin(), leaps.end()}, .rides = {rides.begin(), rides.end()}};
    for (const Point leap : leaps) {
        player.reach = std::max({player.reach, std::abs(leap.x), std::abs(leap.y)});
        for (const Point normal : board.normals()) player.reach = std::max(player.reach, std::abs(dot(normal, leap)));
    }
    return player;
}

void checkShape(const Game& game) {
    const std::size_t count = game.pieces.size();
    if (count < 1 || count > mostPlayers)
        throw UsageError(fmt::format("a game has from 1 to {} players, not {}", mostPlayers, count));
    if (game.rule == Rule::mex && (count > 1 || !game.attacks.empty())) {
        throw UsageError("the mex rule has no players; give it one piece and no attack matrix");
    }
    const bool square =
        std::ranges::all_of(game.attacks, [&](const std::vector<bool>& row) { return row.size() == count; });
    if (!game.attacks.empty() && (game.attacks.size() != count || !square)) {
        const std::int64_t size = std::ssize(game.pieces);
        throw UsageError(fmt::format("the attack matrix of {} needs {} of {}", counted(size, "player"),
                                     counted(size, "row"), counted(size, "digit")));
    }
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

Rules::Rules(const Game& game) : boardKind(game.board), rule(game.rule) {
    checkShape(game);
    const int size = static_cast<int>(game.pieces.size());
    for (int p = 0; p < size; ++p) {
        Seat player = seatWith(game.pieces[p], board());
        for (int q = 0; q < size; ++q) {
            if (game.attacks.empty() ? q != p || size == 1 : game.attacks[p][q]) player.victims |= only(q);
        }
        reach = std::max(reach, player.reach);
        players.push_back(std::move(player));
    }
}

int Rules::ownerDepth() const { return static_cast<int>(std::bit_width(players.size())); }

bool Rules::hasRiders() const {
    return std::ranges::any_of(players,
                               [](const Seat& player) { return !player.rides.empty() && player.victims != 0; });
}

// A piece can only change a cell that another player has yet to pass, so a chain of influence
// takes at most one leap per player. A rider who attacks another player breaks that bound.
Cell Rules::horizon(Cell end) const {
    if (end >= unbounded) return unbounded;
    for (int p = 0; p < count(); ++p) {
        if (!players[p].rides.empty() && (players[p].victims & ~only(p)) != 0) return unbounded;
    }
    const Shell last = board().shellOf(end - 1);
    const Shell matters =
        board().straight() ? last + count() * reach : std::max(last, board().shellAt({reach, 0})) + count() - 1;
    return matters < board().farthestShell() ? board().firstCell(matters + 1) : unbounded;
}

}  // namespace whorl
