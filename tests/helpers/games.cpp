#include "helpers/games.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/bits/dispatch.hpp"
#include "core/board/board.hpp"
#include "helpers/catch.hpp"

namespace helpers {
namespace {

/// Adds one random part to a piece, and returns its spelling.
std::string addPart(Dice& dice, const GameShape& shape, reference::Piece& piece) {
    const bool rides = shape.riders && dice.oneIn(3);
    const int m = dice.between(1, rides ? 2 : shape.longestLeap);
    const int n = dice.between(0, m);
    std::vector<whorl::Point> leaps = reference::leaps(shape.board, m, n);
    std::string text = fmt::format("{}:{}", m, n);
    if (dice.oneIn(5)) {
        leaps = {leaps[dice.between(0, static_cast<int>(leaps.size()) - 1)]};
        text = fmt::format("{}/{}", leaps[0].x, leaps[0].y);
    }
    std::vector<whorl::Point>& list = rides ? piece.rides : piece.leaps;
    list.insert(list.end(), leaps.begin(), leaps.end());
    return text + (rides ? "-rider" : "");
}

std::vector<std::vector<bool>> defaultAttacks(std::size_t players) {
    std::vector<std::vector<bool>> attacks(players, std::vector<bool>(players, true));
    for (std::size_t p = 0; p < players; ++p) attacks[p][p] = players == 1;
    return attacks;
}

void addOpenRules(Dice& dice, TwinGame& twin) {
    const bool teams = dice.oneIn(2);
    const bool spirals = twin.game.board == whorl::BoardKind::square && !dice.oneIn(3);
    for (std::size_t seat = 0; seat < twin.game.pieces.size(); ++seat) {
        if (teams) twin.game.teams.push_back(dice.between(1, seat == 0 ? 1 : twin.game.players() + 1));
        if (spirals) twin.literal.spirals.push_back(dice.between(0, 7));
        if (spirals) twin.game.spirals.push_back(static_cast<whorl::Spiral>(twin.literal.spirals.back()));
    }
    twin.literal.teams = twin.game.teams;
    twin.literal.attacks = defaultAttacks(twin.game.players());
    twin.description +=
        fmt::format(" teams {} spirals {}", fmt::join(twin.game.teams, ","), fmt::join(twin.literal.spirals, ","));
    for (int things = dice.between(-3, 8); things > 0; --things)
        twin.literal.start[dice.between(0, dice.oneIn(3) ? 3000 : 60)] = dice.between(0, twin.game.players());
    for (const auto& [cell, player] : twin.literal.start) {
        if (player == 0) twin.game.holes.emplace_back(cell);
        if (player != 0) twin.game.puts.push_back({reference::pointOf(twin.game.board, cell), player});
        twin.description += fmt::format(" {}:{}", cell, player);
    }
}

}  // namespace

TwinGame randomGame(Dice& dice, const GameShape& shape) {
    const int players = dice.between(1, shape.mostPlayers);
    TwinGame twin{{.pieces = {}, .board = shape.board},
                  {shape.board, {}, defaultAttacks(players)},
                  fmt::format("board {}:", static_cast<int>(shape.board))};
    for (int p = 0; p < players; ++p) {
        if (p > 0 && dice.oneIn(4)) {  // equal pieces tend to travel together
            twin.game.pieces.push_back(twin.game.pieces.back());
            twin.literal.pieces.push_back(twin.literal.pieces.back());
        } else {
            reference::Piece& piece = twin.literal.pieces.emplace_back();
            std::string text = addPart(dice, shape, piece);
            while (dice.oneIn(5)) text += fmt::format("+{}", addPart(dice, shape, piece));
            twin.game.pieces.push_back(whorl::piece(text));
        }
        twin.description += fmt::format(" {}", twin.game.pieces.back().name);
    }
    if (shape.openRules) addOpenRules(dice, twin);
    if (dice.oneIn(2)) return twin;
    for (std::vector<bool>& row : twin.literal.attacks) {
        twin.description += ' ';
        for (auto&& attacks : row) {
            attacks = dice.oneIn(2);
            twin.description += attacks ? '1' : '0';
        }
    }
    twin.game.attacks = twin.literal.attacks;
    return twin;
}

reference::Game literalKnights(std::size_t players) {
    const reference::Piece knight{reference::leaps(whorl::BoardKind::square, 2, 1), {}};
    return {whorl::BoardKind::square, std::vector(players, knight), defaultAttacks(players)};
}

std::vector<int> alongPath(const whorl::ColourGrid& grid, whorl::BoardKind board, whorl::Cell end) {
    std::vector<int> indices(end);
    for (whorl::Cell cell = 0; cell < end; ++cell)
        indices[cell] = grid.at(reference::pointOf(board, cell)).value_or(-1);
    return indices;
}

std::vector<whorl::Point> pointsOf(const whorl::Board& board, whorl::Interval cells) {
    std::vector<whorl::Point> points;
    whorl::Run run;
    for (whorl::Cell cell = cells.begin; cell < cells.end; ++cell) {
        if (!run.holds(cell)) run = board.runAt(cell);
        points.push_back(run.pointAt(cell));
    }
    return points;
}

std::int64_t firstDifference(const std::vector<int>& a, const std::vector<int>& b) {
    return a == b ? -1 : std::ranges::mismatch(a, b).in1 - a.begin();
}

void onEverySimdTarget(const std::function<void()>& test) {
    test();
    if (!whorl::usesAvx2) return;
    INFO("without AVX2");
    whorl::usesAvx2 = false;
    test();
    whorl::usesAvx2 = true;
}

}  // namespace helpers
