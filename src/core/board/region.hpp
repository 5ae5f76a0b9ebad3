#pragma once

#include "core/board/board.hpp"

namespace whorl {

/// The most cells that one job may play.
constexpr Cell mostCells = 1'000'000'000'000'000;
/// How far a frame may reach, where a proof gives the cells.
constexpr Cell mostFrameCells = 2'000'000'000'000'000'000;

constexpr std::string_view adviceForLargeFrames = "draw an overview, or a window, perhaps as tiles";

/// A frame on a particular board: the cells below `end` that lie within `bounds`.
struct Region {
    /// Throws a UsageError if the frame is empty or too large.
    Region(BoardKind boardKind, const Frame& frame);

    [[nodiscard]] const Board& board() const { return boardOf(kind); }
    [[nodiscard]] Shell lastShell() const { return board().shellOf(end - 1); }
    /// How many shells, from shell 0, have all their cells below the end.
    [[nodiscard]] Shell wholeShells() const { return board().shellOf(end); }
    [[nodiscard]] bool contains(Point point) const;
    /// The cell in a column of row y.
    [[nodiscard]] Point pointAt(Coordinate column, Coordinate y) const { return {column - board().shear(y), y}; }
    /// A stretch of the path that holds the whole region. It starts where a segment does.
    [[nodiscard]] Interval stretch() const;
    /// The part of the region within a smaller rectangle.
    [[nodiscard]] Region within(const Window& window) const;
    /// Whether every place within the bounds is a cell of the region.
    [[nodiscard]] bool fillsBounds() const;

    BoardKind kind;
    Window bounds;
    Interval doubledX{0, 1};  ///< Twice the true x of the cells' centres, which on the hex board is 2x + y.
    Cell end = 0;
    bool windowed = false;
};

/// The smallest rectangle around both.
constexpr Window hull(const Window& a, const Window& b) {
    return {std::min(a.left, b.left), std::min(a.bottom, b.bottom), std::max(a.right, b.right), std::max(a.top, b.top)};
}

/// As Region::doubledX, for a window.
inline Interval doubledXOf(const Board& board, const Window& window) {
    return {2 * window.left, 2 * window.right + 1 + board.shape().stagger};
}

}  // namespace whorl
