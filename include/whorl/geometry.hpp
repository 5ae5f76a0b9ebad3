#pragma once

#include <compare>
#include <cstdint>
#include <variant>

namespace whorl {

using Cell = std::int64_t;   ///< A position along the path, from 0, or a number of cells.
using Shell = std::int64_t;  ///< Shell 0 is cell 0.
using Turn = std::int64_t;   ///< One placement by one player, counted from 1.
using Coordinate = std::int64_t;

enum class BoardKind : std::uint8_t { square, quadrant, hilbert, hex, antidiagonal };

/// x grows to the right and y upward. The hex board uses axial coordinates.
struct Point {
    Coordinate x = 0;
    Coordinate y = 0;

    friend constexpr std::strong_ordering operator<=>(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Coordinate factor, Point a) { return {factor * a.x, factor * a.y}; }
};

/// A cell, by its number or by its point.
using Place = std::variant<Cell, Point>;

/// Throw a UsageError for a cell or a point that the board lacks, or that lies beyond cell 2 * 10^18.
Point pointOf(BoardKind board, const Place& place);
Cell cellOf(BoardKind board, const Place& place);

/// A rectangle of picture columns and rows, both ends included. The column of a cell is its x,
/// except on the hex board, where it is x + floor(y / 2).
struct Window {
    Coordinate left = 0;
    Coordinate bottom = 0;
    Coordinate right = 0;
    Coordinate top = 0;

    [[nodiscard]] constexpr Coordinate width() const { return right - left + 1; }
    [[nodiscard]] constexpr Coordinate height() const { return top - bottom + 1; }
    [[nodiscard]] constexpr bool contains(Coordinate column, Coordinate y) const {
        return left <= column && column <= right && bottom <= y && y <= top;
    }
    friend constexpr bool operator==(const Window&, const Window&) = default;
};

/// The part of the infinite board that is wanted.
class Frame {
public:
    enum class Kind : std::uint8_t { cells, shells, window };

    /// Cells 0 to count - 1.
    static constexpr Frame cells(Cell count) { return {Kind::cells, count, {}}; }
    /// Shells 0 to last.
    static constexpr Frame shells(Shell last) { return {Kind::shells, last, {}}; }
    static constexpr Frame window(Window window) { return {Kind::window, 0, window}; }

    [[nodiscard]] constexpr Kind kind() const { return kind_; }
    /// The argument of cells() or shells().
    [[nodiscard]] constexpr std::int64_t size() const { return size_; }
    /// The argument of window().
    [[nodiscard]] constexpr Window rectangle() const { return window_; }

private:
    constexpr Frame(Kind kind, std::int64_t size, Window window) : kind_(kind), size_(size), window_(window) {}

    Kind kind_;
    std::int64_t size_;
    Window window_;
};

}  // namespace whorl
