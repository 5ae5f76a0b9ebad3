#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/cell_shape.hpp"
#include "core/support/numbers.hpp"

namespace whorl {

constexpr Cell offBoard = -1;
/// No frame reaches farther, and sums of a few such coordinates are safe.
constexpr Coordinate mostCoordinate = 2'120'000'000;

/// A measure of position that grows by one with each step.
constexpr Point measureAlong(Point step) { return step.y != 0 ? Point{0, step.y} : Point{step.x, 0}; }

/// A straight stretch of the path: one side of one shell.
struct Run {
    Cell first = 0;
    Cell length = 0;
    Point start;
    Point step;
    int side = 0;

    [[nodiscard]] Cell end() const { return first + length; }
    [[nodiscard]] bool holds(Cell cell) const { return first <= cell && cell < end(); }
    [[nodiscard]] Point pointAt(Cell cell) const { return start + (cell - first) * step; }
    /// The number that a point on the run's line would have if the run had no ends.
    [[nodiscard]] Cell project(Point point) const { return first + dot(measureAlong(step), point - start); }
};

/// A path over an infinite board. It knows nothing of pieces or players.
class Board {
public:
    static constexpr int mostSides = 6;
    static constexpr int blockShapes = 4;

    explicit Board(const CellShape& shape = squareCell) : shape_(shape) {}
    virtual ~Board() = default;

    /// offBoard if the board has no such point.
    [[nodiscard]] virtual Cell cellAt(Point point) const = 0;
    [[nodiscard]] virtual Shell shellAt(Point point) const = 0;
    [[nodiscard]] virtual Cell firstCell(Shell shell) const = 0;
    /// The x of the cells of shells 0 to `last` in row y.
    [[nodiscard]] virtual Interval row(Shell last, Coordinate y) const = 0;

    /// One vector per side of a shell, such that dot(normal, point) is the shell of any point on that side.
    /// Empty if the path has no long runs. Such a board must fill a square with every aligned block of 4^n
    /// cells, and overrides pointAt and blockShapeAt.
    [[nodiscard]] virtual std::span<const Point> normals() const = 0;
    /// For shells from 1.
    [[nodiscard]] virtual Run run(Shell shell, int side) const = 0;

    /// The largest shell whose cell numbers are safe to compute with. It lies beyond cell 2 * 10^18 where a proof can.
    [[nodiscard]] virtual Shell farthestShell() const = 0;
    /// Whether the board has no negative coordinates, so that cell 0 is its corner.
    [[nodiscard]] virtual bool cornered() const { return false; }
    [[nodiscard]] virtual Point pointAt(Cell cell) const { return runAt(cell).pointAt(cell); }
    /// On a board without runs: below `blockShapes`, and equal for aligned blocks of 64 cells that are walked alike.
    [[nodiscard]] virtual int blockShapeAt(Cell /*cell*/) const { return 0; }

    [[nodiscard]] const CellShape& shape() const { return shape_; }
    [[nodiscard]] int sides() const { return static_cast<int>(normals().size()); }
    [[nodiscard]] bool straight() const { return sides() > 0; }
    [[nodiscard]] Shell shellOf(Cell cell) const;
    /// The whole run that holds a cell; on a board without runs, just the cell.
    [[nodiscard]] Run runAt(Cell cell) const;
    /// The column of a picture at one pixel per cell, less the point's x.
    [[nodiscard]] Coordinate shear(Coordinate y) const { return shape_.stagger * (y >> 1); }
    [[nodiscard]] Coordinate column(Point point) const { return point.x + shear(point.y); }
    /// Twice the true x of a cell's centre.
    [[nodiscard]] Coordinate doubledX(Point point) const { return 2 * point.x + shape_.stagger * point.y; }

private:
    CellShape shape_;
};

const Board& squareBoard();
const Board& quadrantBoard();
const Board& hilbertBoard();
const Board& hexBoard();
const Board& antidiagonalBoard();

const Board& boardOf(BoardKind kind);
/// In the order of BoardKind.
const std::vector<std::string>& boardNames();

/// The largest power of 4, up to `most`, that divides `first`: the size of a square block that starts there.
constexpr Cell squareBlockAt(Cell first, Cell most) {
    Cell size = 1;
    while (first % (4 * size) == 0 && 4 * size <= most) size *= 4;
    return size;
}

/// On a board without runs: squares that hold just some cells, in the order of the path.
std::vector<Window> squaresOf(const Board& board, Interval cells);

}  // namespace whorl
