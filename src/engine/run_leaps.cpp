#include "engine/run_leaps.hpp"

namespace whorl {

void RunLeaps::enter(Cell cell) {
    run_ = board_.runAt(cell);
    inner_ = Interval{run_.first, run_.end()}.widened(-2 * reach_ - 1);
    landings_.clear();
    if (inner_.empty()) {
        inner_ = {run_.end(), run_.end()};
        return;
    }
    for (const Point leap : leaps_) {
        const Point first = run_.pointAt(inner_.begin) + leap;
        const Cell target = board_.cellAt(first);
        const Cell sense = board_.cellAt(first + run_.step) - target;
        landings_.push_back({target - sense * inner_.begin, sense});
    }
}

}  // namespace whorl
