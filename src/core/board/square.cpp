// The square spiral. Shell k goes anticlockwise from (k, 1 - k), in four runs of 2k cells.
#include <array>
#include <cstdlib>

#include "core/board/board.hpp"

namespace whorl {
namespace {

constexpr std::array<Point, 4> squareNormals{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

class SquareBoard final : public Board {
public:
    [[nodiscard]] Cell cellAt(Point point) const override {
        const Shell k = shellAt(point);
        const Cell topLeft = 4 * k * k;
        const Cell fromTopLeft = 2 * k + point.x - point.y;
        return point.x + point.y > 0 ? topLeft - fromTopLeft : topLeft + fromTopLeft;
    }

    [[nodiscard]] Shell shellAt(Point point) const override { return std::max(std::abs(point.x), std::abs(point.y)); }

    [[nodiscard]] Cell firstCell(Shell shell) const override {
        return shell == 0 ? 0 : (2 * shell - 1) * (2 * shell - 1);
    }

    [[nodiscard]] Interval row(Shell last, Coordinate y) const override {
        return std::abs(y) <= last ? Interval{-last, last + 1} : Interval{};
    }

    [[nodiscard]] Shell farthestShell() const override { return 750'000'000; }

    [[nodiscard]] std::span<const Point> normals() const override { return squareNormals; }

    [[nodiscard]] Run run(Shell shell, int side) const override {
        const Point step = squareNormals[(side + 1) % 4];
        return {firstCell(shell) + 2 * shell * side, 2 * shell, shell * squareNormals[side] + (1 - shell) * step, step,
                side};
    }
};

}  // namespace

const Board& squareBoard() {
    static const SquareBoard board;
    return board;
}

}  // namespace whorl
