// The first quadrant, ploughed back and forth. Odd shells go up and then left, even ones right and then down.
#include <array>

#include "core/board/board.hpp"

namespace whorl {
namespace {

constexpr std::array<Point, 2> quadrantNormals{{{1, 0}, {0, 1}}};

class QuadrantBoard final : public Board {
public:
    [[nodiscard]] Cell cellAt(Point point) const override {
        if (point.x < 0 || point.y < 0) return offBoard;
        const Shell k = shellAt(point);
        return k * k + k + (k % 2 == 1 ? point.y - point.x : point.x - point.y);
    }

    [[nodiscard]] Shell shellAt(Point point) const override { return std::max({point.x, point.y, Shell{0}}); }

    [[nodiscard]] Cell firstCell(Shell shell) const override { return shell * shell; }

    [[nodiscard]] Interval row(Shell last, Coordinate y) const override {
        return 0 <= y && y <= last ? Interval{0, last + 1} : Interval{};
    }

    [[nodiscard]] bool cornered() const override { return true; }

    [[nodiscard]] Shell farthestShell() const override { return 1'500'000'000; }

    [[nodiscard]] std::span<const Point> normals() const override { return quadrantNormals; }

    [[nodiscard]] Run run(Shell shell, int side) const override {
        const Point along = quadrantNormals[1 - side];
        const Point foot = shell * quadrantNormals[side];
        if (shell % 2 != side) return {firstCell(shell), shell + 1, foot, along, side};
        return {firstCell(shell) + shell + 1, shell, foot + (shell - 1) * along, -1 * along, side};
    }
};

}  // namespace

const Board& quadrantBoard() {
    static const QuadrantBoard board;
    return board;
}

}  // namespace whorl
