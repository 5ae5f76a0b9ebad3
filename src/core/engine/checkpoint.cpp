#include "core/engine/checkpoint.hpp"

namespace whorl {

std::int64_t Checkpoint::bytes() const {
    std::size_t sum = outposts.size() * sizeof(Outpost) + lines.size() * sizeof(Word);
    for (const SharedSegment& shell : rim) sum += shell->values.depth() * shell->size / 8;
    return static_cast<std::int64_t>(sum);
}

Cell rimStart(const Rules& rules, Cell cell) {
    const Board& board = rules.board();
    return board.straight() ? board.firstCell(std::max<Shell>(board.shellOf(cell) - rules.reach, 0)) : cell;
}

}  // namespace whorl
