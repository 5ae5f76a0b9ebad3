// The hexagonal spiral in axial coordinates. Shell k goes anticlockwise from (k, 1 - k), in six runs of k cells.
#include <array>
#include <cstdlib>

#include "core/board/board.hpp"

namespace whorl {
namespace {

constexpr std::array<Point, 6> hexNormals{{{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}}};

class HexBoard final : public Board {
public:
    HexBoard() : Board(hexCell) {}

    [[nodiscard]] Cell cellAt(Point point) const override {
        const Shell k = shellAt(point);
        const Cell westCorner = 3 * k * k + k;  // at (-k, 0)
        if (point.y == -k && point.x > 0) return westCorner + k + point.x;
        if (point.y == k) return westCorner - 2 * k - point.x;
        if (point.x == -k || point.x + point.y == -k) return westCorner - point.y;
        return westCorner - 3 * k + point.y;
    }

    [[nodiscard]] Shell shellAt(Point point) const override {
        return std::max({std::abs(point.x), std::abs(point.y), std::abs(point.x + point.y)});
    }

    [[nodiscard]] Cell firstCell(Shell shell) const override { return shell == 0 ? 0 : 3 * shell * (shell - 1) + 1; }

    [[nodiscard]] Interval row(Shell last, Coordinate y) const override {
        const Interval centred{-last, last + 1};
        return centred.contains(y) ? centred.meet(centred.shifted(-y)) : Interval{};
    }

    [[nodiscard]] Shell farthestShell() const override { return 866'000'000; }

    [[nodiscard]] std::span<const Point> normals() const override { return hexNormals; }

    [[nodiscard]] Run run(Shell shell, int side) const override {
        const Point step = hexNeighbours[(side + 1) % 6];
        return {firstCell(shell) + shell * side, shell, shell * hexNeighbours[(side + 5) % 6] + step, step, side};
    }
};

}  // namespace

const Board& hexBoard() {
    static const HexBoard board;
    return board;
}

}  // namespace whorl
