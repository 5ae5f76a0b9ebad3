#include "core/engine/blockers.hpp"

namespace whorl {

Blockers::Blockers(const Rules& rules, int seat) {
    for (int other = 0; other < rules.count(); ++other) {
        if (rules.seats[other].attacks(seat)) {
            attackers.push_back(other);
        } else if (other != seat) {
            owners = true;
        }
    }
}

}  // namespace whorl
