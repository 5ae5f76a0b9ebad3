#include "core/engine/run_leaps.hpp"

namespace whorl {

void RunLeaps::enter(Cell cell) {
    run_ = board_.runAt(cell);
    inner_ = Interval{run_.first, run_.end()}.widened(-2 * reach_ - 1);
    landings_.offsets.clear();
    landings_.sums.clear();
    if (inner_.empty()) {
        inner_ = {run_.end(), run_.end()};
        return;
    }
    for (const Point leap : leaps_) {
        const Point first = run_.pointAt(inner_.begin) + leap;
        const Cell target = board_.cellAt(first);
        if (board_.cellAt(first + run_.step) > target) {
            landings_.offsets.push_back(target - inner_.begin);
        } else {
            landings_.sums.push_back(target + inner_.begin);
        }
    }
}

}  // namespace whorl
