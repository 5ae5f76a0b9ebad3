#include "helpers/reference.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace reference {
namespace {

const std::array<Point, 4> compass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
const std::array<Point, 6> hexCompass{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

void go(std::vector<Point>& path, Point step, int times) {
    for (int i = 0; i < times; ++i) path.push_back(path.back() + step);
}

/// Adds shell k to a path that holds the shells before it.
void addShell(BoardKind board, std::vector<Point>& path, int k) {
    if (board == BoardKind::square) {
        go(path, compass[0], 1);
        for (int side = 1; side <= 4; ++side) go(path, compass[side % 4], side == 1 ? 2 * k - 1 : 2 * k);
    } else if (board == BoardKind::hex) {
        go(path, hexCompass[0], 1);
        for (int side = 1; side <= 6; ++side) go(path, hexCompass[side % 6], side == 1 ? k - 1 : k);
    } else if (board == BoardKind::antidiagonal) {
        for (int y = 0; y <= k; ++y) path.push_back({k - y, y});
    } else if (board == BoardKind::quadrant) {
        const Point out = compass[k % 2 == 1 ? 0 : 1];
        go(path, out, 1);
        go(path, {out.y, out.x}, k);
        go(path, -1 * out, k);
    } else {
        // Hilbert: two copies mirrored in the diagonal, then one turned round. Odd and even shells swap x and y.
        const std::vector<Point> inner = path;
        const whorl::Coordinate side = 1 << (k - 1);
        const Point out = side * compass[k % 2 == 1 ? 0 : 1];
        const Point across{out.y, out.x};
        for (const Point p : inner) path.push_back(out + Point{p.y, p.x});
        for (const Point p : inner) path.push_back(out + across + Point{p.y, p.x});
        for (const Point p : inner) path.push_back(across + Point{side - 1, side - 1} - p);
    }
}

bool isMultiple(Point difference, Point ride) {
    const whorl::Coordinate times = ride.x != 0 ? difference.x / ride.x : difference.y / ride.y;
    return times != 0 && times * ride == difference;
}

}  // namespace

Point pointOf(BoardKind board, Cell cell) {
    static std::array<std::vector<Point>, 5> paths{{{{0, 0}}, {{0, 0}}, {{0, 0}}, {{0, 0}}, {{0, 0}}}};
    static std::array<int, 5> shells{};
    const int index = static_cast<int>(board);
    while (cell >= std::ssize(paths[index])) addShell(board, paths[index], ++shells[index]);
    return paths[index][cell];
}

std::vector<Point> leaps(BoardKind board, int m, int n) {
    const std::vector<Point> d = board == BoardKind::hex ? std::vector(hexCompass.begin(), hexCompass.end())
                                                         : std::vector(compass.begin(), compass.end());
    std::vector<Point> result;
    for (std::size_t i = 0; i < d.size(); ++i) {
        result.push_back(m * d[i] + n * d[(i + 1) % d.size()]);
        result.push_back(m * d[i] + n * d[(i + d.size() - 1) % d.size()]);
    }
    return result;
}

bool Piece::attacks(Point from, Point to) const {
    return std::ranges::count(leaps, to - from) > 0 ||
           std::ranges::any_of(rides, [&](Point ride) { return isMultiple(to - from, ride); });
}

std::vector<Cell> play(const Game& game, Cell end, Cell farthest) {
    const std::size_t seats = game.pieces.size();
    std::vector<Cell> moves;
    std::vector<Cell> last(seats, 0);
    std::vector<std::set<Point>> closed(seats);
    std::vector<std::vector<std::pair<Point, Point>>> lines(seats);  // a rider's position and ride
    const auto isClosed = [&](std::size_t seat, Point point) {
        return closed[seat].contains(point) || std::ranges::any_of(lines[seat], [&](std::pair<Point, Point> line) {
                   return isMultiple(point - line.first, line.second);
               });
    };
    const auto attackFrom = [&](std::size_t seat, Point here) {
        for (std::size_t other = 0; other < seats; ++other) {
            closed[other].insert(here);
            if (!game.attacks[game.playerOf(seat) - 1][game.playerOf(other) - 1]) continue;
            for (const Point leap : game.pieces[seat].leaps) closed[other].insert(here + leap);
            for (const Point ride : game.pieces[seat].rides) lines[other].emplace_back(here, ride);
        }
    };
    for (const auto& [cell, player] : game.start) {
        for (std::set<Point>& points : closed) points.insert(pointOf(game.board, cell));
        std::size_t seat = 0;
        while (seat < seats && game.playerOf(seat) != player) ++seat;
        if (seat < seats) attackFrom(seat, pointOf(game.board, cell));
    }
    const auto lookingAt = [&](std::size_t seat) {
        Point point = pointOf(game.board, last[seat]);
        const int spiral = game.spirals.empty() ? 0 : game.spirals[seat];
        if (spiral >= 4) point.y = -point.y;
        for (int turned = 0; turned < spiral % 4; ++turned) point = {-point.y, point.x};
        return point;
    };
    // Own spirals agree only on whole shells.
    Cell side = 1;
    while (side * side < end) side += 2;
    if (!game.spirals.empty()) end = side * side;
    std::map<Point, Cell> numbers;
    while (std::ranges::min(last) < end) {
        const std::size_t mover = moves.size() % seats;
        while (isClosed(mover, lookingAt(mover))) {
            if (++last[mover] == farthest) return {};
        }
        const Point here = lookingAt(mover);
        while (!game.spirals.empty() && !numbers.contains(here))
            numbers.emplace(pointOf(game.board, std::ssize(numbers)), std::ssize(numbers));
        moves.push_back(game.spirals.empty() ? last[mover] : numbers[here]);
        attackFrom(mover, here);
    }
    return moves;
}

std::vector<int> owners(const std::vector<Cell>& moves, const Game& game, Cell end) {
    std::vector<int> result = owners(moves, game.pieces.size(), end);
    for (int& owner : result) owner = owner == 0 ? 0 : game.playerOf(owner - 1);
    for (const auto& [cell, player] : game.start) {
        if (cell < end) result[cell] = player;
    }
    return result;
}

std::vector<int> owners(const std::vector<Cell>& moves, std::size_t players, Cell end) {
    std::vector<int> result(end);
    for (std::size_t turn = 0; turn < moves.size(); ++turn) {
        if (moves[turn] < end) result[moves[turn]] = static_cast<int>(turn % players) + 1;
    }
    return result;
}

std::vector<int> mex(BoardKind board, const Piece& piece, Cell end) {
    std::vector<int> values;
    for (Cell cell = 0; cell < end; ++cell) {
        std::set<int> seen;
        for (Cell earlier = 0; earlier < cell; ++earlier) {
            if (piece.attacks(pointOf(board, earlier), pointOf(board, cell))) seen.insert(values[earlier]);
        }
        int value = 0;
        while (seen.contains(value)) ++value;
        values.push_back(value);
    }
    return values;
}

}  // namespace reference
