#include "engine/engine.hpp"

#include "engine/crowd/crowd_engine.hpp"
#include "engine/mex/mex_engine.hpp"
#include "engine/plain/plain_engine.hpp"
#include "engine/word/word_engine.hpp"

namespace whorl {

Cell segmentEnd(const Board& board, Cell first) {
    constexpr Cell largestSquare = Cell{1} << 18;
    const Cell shellEnd = board.firstCell(board.shellOf(first) + 1);
    return board.straight() ? shellEnd : std::min(shellEnd, first + largestSquare);
}

std::unique_ptr<Engine> makeEngine(const Rules& rules, Cell end, Watch& watch) {
    if (rules.rule == Rule::mex) return std::make_unique<MexEngine>(rules, watch);
    if (!rules.board().straight() || rules.hasRiders()) return std::make_unique<PlainEngine>(rules, end, watch);
    if (rules.count() > mostRunners) return makeCrowdEngine(rules, end, watch);
    return std::make_unique<WordEngine>(rules, end, watch);
}

Blockers::Blockers(const Rules& rules, int player) {
    for (int other = 0; other < rules.count(); ++other) {
        if (rules.players[other].attacks(player)) {
            attackers.push_back(other);
        } else if (other != player) {
            owners = true;
        }
    }
}

}  // namespace whorl
