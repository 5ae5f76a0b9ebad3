#include "core/board/board.hpp"

#include <array>
#include <bit>
#include <cmath>

namespace whorl {

Shell Board::shellOf(Cell cell) const {
    Interval shells{0, farthestShell() + 1};
    if (straight()) {  // then the first cells grow as a square
        const double growth = static_cast<double>(firstCell(3) - 2 * firstCell(2) + firstCell(1));
        const Shell guess = static_cast<Shell>(std::sqrt(2 * static_cast<double>(std::max<Cell>(cell, 0)) / growth));
        shells = shells.meet({std::min(guess - 2, shells.end), guess + 2});
    }
    return firstWhere(shells, [&](Shell shell) { return firstCell(shell + 1) > cell; });
}

Run Board::runAt(Cell cell) const {
    if (cell == 0) return {.first = 0, .length = 1, .start = {0, 0}, .step = {0, 1}, .side = 0};
    if (!straight()) return {.first = cell, .length = 1, .start = pointAt(cell), .step = {0, 1}, .side = 0};
    const Shell shell = shellOf(cell);
    for (int side = 0;; ++side) {
        const Run candidate = run(shell, side);
        if (candidate.holds(cell)) return candidate;
    }
}

std::vector<Window> squaresOf(const Board& board, Interval cells) {
    std::vector<Window> squares;
    for (Cell size = 0; !cells.empty(); cells.begin += size) {
        size = squareBlockAt(cells.begin, cells.size());
        const Coordinate within = (Coordinate{1} << std::countr_zero(static_cast<std::uint64_t>(size)) / 2) - 1;
        const Point point = board.pointAt(cells.begin);
        squares.push_back({point.x & ~within, point.y & ~within, point.x | within, point.y | within});
    }
    return squares;
}

const Board& boardOf(BoardKind kind) {
    constexpr std::array boards{squareBoard, quadrantBoard, hilbertBoard, hexBoard, antidiagonalBoard};
    return boards.at(static_cast<std::size_t>(kind))();
}

const std::vector<std::string>& boardNames() {
    static const std::vector<std::string> names{"square", "quadrant", "hilbert", "hex", "antidiagonal"};
    return names;
}

}  // namespace whorl
