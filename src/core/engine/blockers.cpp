#include "core/engine/blockers.hpp"

namespace whorl {

Blockers::Blockers(const Rules& rules, int player) {
    for (int other = 0; other < rules.count(); ++other) {
        if (rules.seats[other].attacks(player)) {
            attackers.push_back(other);
        } else if (other != player) {
            owners = true;
        }
    }
}

}  // namespace whorl
