// Each of the eight spirals walks a shell's cells in the board's order or against it, from a place of its own.
#include "core/game/own_spiral.hpp"

namespace whorl {

const std::vector<std::string>& spiralNames() {
    static const std::vector<std::string> names{"east",    "north",    "west",    "south",
                                                "east-cw", "north-cw", "west-cw", "south-cw"};
    return names;
}

Leg legAt(Spiral spiral, Shell shell, Cell position) {
    const Board& board = squareBoard();
    if (shell == 0) return {board.runAt(0), board.runAt(0)};
    const int heading = static_cast<int>(spiral) % 4;
    const Cell first = board.firstCell(shell);
    const Cell side = 2 * shell;
    if (spiral < Spiral::eastCw) {
        const Cell passed = (position - first) / side;
        const Run shared = board.run(shell, static_cast<int>((heading + passed) % 4));
        return {{first + passed * side, side, shared.start, shared.step, shared.side}, shared};
    }
    // A run ends in its corner, so a clockwise shell starts just before that corner, and ends on it.
    const Cell passed = (position - first + 1) / side;
    const Run shared = board.run(shell, static_cast<int>((heading + 4 - passed) % 4));
    const Interval positions = Interval{0, side}.shifted(first - 1 + passed * side).meet({first, first + 4 * side});
    const Point start = shared.pointAt(shared.end() - (passed == 0 ? 2 : 1));
    return {{positions.begin, positions.size(), start, -1 * shared.step, shared.side}, shared, true};
}

}  // namespace whorl
