// The first quadrant by upward antidiagonals. Shell k goes from (k, 0) to (0, k).
#include <array>

#include "core/board/board.hpp"

namespace whorl {
namespace {

constexpr std::array<Point, 1> antidiagonalNormals{{{1, 1}}};

class AntidiagonalBoard final : public Board {
public:
    [[nodiscard]] Cell cellAt(Point point) const override {
        return point.x < 0 || point.y < 0 ? offBoard : firstCell(point.x + point.y) + point.y;
    }

    [[nodiscard]] Shell shellAt(Point point) const override {
        return std::max<Shell>(point.x, 0) + std::max<Shell>(point.y, 0);
    }

    [[nodiscard]] Cell firstCell(Shell shell) const override { return (shell + 1) / 2 * (shell | 1); }

    [[nodiscard]] Interval row(Shell last, Coordinate y) const override {
        return 0 <= y && y <= last ? Interval{0, last - y + 1} : Interval{};
    }

    [[nodiscard]] bool cornered() const override { return true; }

    [[nodiscard]] Shell farthestShell() const override { return 2'120'000'000; }

    [[nodiscard]] std::span<const Point> normals() const override { return antidiagonalNormals; }

    [[nodiscard]] Run run(Shell shell, int /*side*/) const override {
        return {firstCell(shell), shell + 1, {shell, 0}, {-1, 1}, 0};
    }
};

}  // namespace

const Board& antidiagonalBoard() {
    static const AntidiagonalBoard board;
    return board;
}

}  // namespace whorl
