#include "core/grid/layout.hpp"

#include <cmath>

namespace whorl {
namespace {

Extent extentAround(const Board& board, Interval doubledX, const Window& rows) {
    const double overhang = board.shape().halfHeight;
    return {static_cast<double>(doubledX.begin - 1) / 2, static_cast<double>(rows.bottom) * rowPitch(board) - overhang,
            static_cast<double>(doubledX.end) / 2, static_cast<double>(rows.top) * rowPitch(board) + overhang};
}

void forEachCellEdge(const Board& board, Shell shell, const Extent& within,
                     const std::function<void(Spot, Spot)>& visit) {
    const std::span<const Spot> corners = board.shape().corners;
    const std::span<const Point> neighbours = board.shape().neighbours;
    const Interval rows = rowsIn(board, within).meet({-shell, shell + 1});
    for (Coordinate y = rows.begin; y < rows.end; ++y) {
        Interval row = board.row(shell, y);
        const Coordinate stride = std::abs(y) == shell ? 1 : row.size() - 1;
        if (stride == 1) {
            const double shear = centreOf(board, {0, y}).x;
            row = row.meet({std::llround(within.left - shear) - 1, std::llround(within.right - shear) + 2});
        }
        for (Coordinate x = row.begin; x < row.end; x += stride) {
            const Spot centre = centreOf(board, {x, y});
            if (centre.x < within.left - 1 || centre.x > within.right + 1) continue;
            for (std::size_t i = 0; i < neighbours.size(); ++i) {
                if (board.shellAt(Point{x, y} + neighbours[i]) <= shell) continue;
                const Spot from = corners[i];
                const Spot to = corners[(i + 1) % corners.size()];
                visit({centre.x + from.x, centre.y + from.y}, {centre.x + to.x, centre.y + to.y});
            }
        }
    }
}

}  // namespace

bool hasSlantedSides(const Board& board) {
    return std::ranges::any_of(board.normals(), [](Point normal) { return normal.x != 0 && normal.y != 0; });
}

Spot centreOf(const Board& board, Point point) {
    return {static_cast<double>(board.doubledX(point)) / 2, static_cast<double>(point.y) * rowPitch(board)};
}

Extent extentOf(const Region& region) { return extentAround(region.board(), region.doubledX, region.bounds); }

Extent extentOf(const Board& board, const Window& window) {
    return extentAround(board, doubledXOf(board, window), window);
}

Interval rowsIn(const Board& board, const Extent& extent) {
    return {std::llround(extent.bottom / rowPitch(board)) - 1, std::llround(extent.top / rowPitch(board)) + 2};
}

void forEachOutlineEdge(const Board& board, Shell shell, const Extent& within, bool exact,
                        const std::function<void(Spot, Spot)>& visit) {
    if (exact && hasSlantedSides(board)) {
        forEachCellEdge(board, shell, within, visit);
        return;
    }
    const Interval row = board.row(shell, 0);
    const double high = static_cast<double>(row.end) - 0.5;
    const double low = static_cast<double>(row.begin) - 0.5;
    std::vector<Spot> path{{high, low}, {high, high}, {low, high}};
    if (board.sides() == 6) {
        const double rise = high * rowPitch(board);
        path = {{high, 0}, {high / 2, rise}, {low / 2, rise}, {low, 0}, {low / 2, -rise}, {high / 2, -rise}, {high, 0}};
    } else if (hasSlantedSides(board)) {
        path = {{high, low}, {high, 0}, {0, high}, {low, high}};
    } else if (!board.cornered()) {
        path.insert(path.end(), {{low, low}, {high, low}});
    }
    for (std::size_t i = 1; i < path.size(); ++i) visit(path[i - 1], path[i]);
}

}  // namespace whorl
