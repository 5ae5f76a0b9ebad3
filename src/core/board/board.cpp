#include "core/board/board.hpp"

#include <array>

namespace whorl {

void Board::walk(Cell first, std::span<Point> points) const {
    Run current;
    for (Point& point : points) {
        if (first >= current.end()) current = runAt(first);
        point = current.pointAt(first++);
    }
}

Shell Board::shellOf(Cell cell) const {
    return firstWhere({0, farthestShell() + 1}, [&](Shell shell) { return firstCell(shell + 1) > cell; });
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

const Board& boardOf(BoardKind kind) {
    constexpr std::array boards{squareBoard, quadrantBoard, hilbertBoard, hexBoard, antidiagonalBoard};
    return boards.at(static_cast<std::size_t>(kind))();
}

const std::vector<std::string>& boardNames() {
    static const std::vector<std::string> names{"square", "quadrant", "hilbert", "hex", "antidiagonal"};
    return names;
}

}  // namespace whorl
