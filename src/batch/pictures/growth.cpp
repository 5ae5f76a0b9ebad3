#include "batch/pictures/growth.hpp"

#include <cmath>

#include "core/simulation/proof_search.hpp"
#include "core/simulation/reader.hpp"
#include "core/simulation/turn_clock.hpp"

namespace whorl {

Growth::Growth(const Scene& scene, const Execution& execution) {
    constexpr Shell mostStages = 2000;
    const Board& board = scene.region.board();
    const Cell end = scene.region.end;
    requireReach(scene.simulation.history(), end, execution);
    Progress progress(execution, "playing");
    Reader reader(scene.simulation.history(), {end, end}, progress);
    const Shell first = board.shellOf(scene.region.stretch().begin);
    const Shell last = scene.region.lastShell();
    for (Shell shell = first, step = (last - first) / mostStages + 1; shell <= last; shell += step) {
        reader.seek(board.firstCell(shell));
        const Cell reached = std::min(board.firstCell(shell + step), end);
        shells_.push_back({TurnClock(reader.segment(1)->before).earliest(),
                           std::sqrt(static_cast<double>(reached) / static_cast<double>(end))});
    }
}

double Growth::reachAt(Turn turns) const {
    const auto next = std::ranges::upper_bound(shells_, turns, {}, &Stage::entered);
    if (next == shells_.end()) return 1;
    if (next == shells_.begin()) return next->reach;
    const Stage& now = *std::prev(next);
    return std::lerp(now.reach, next->reach,
                     static_cast<double>(turns - now.entered) / static_cast<double>(next->entered - now.entered));
}

}  // namespace whorl
