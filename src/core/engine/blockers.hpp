#pragma once

#include "core/game/rules.hpp"

namespace whorl {

/// The word engine and the plain one keep one plane per seat, of the cells that it holds or attacks, and the planes
/// of the owners. These say which of them close a cell to a seat.
struct Blockers {
    Blockers(const Rules& rules, int seat);

    std::vector<int> attackers;
    bool owners = false;  ///< Needed only if some other seat is not an attacker.
};

}  // namespace whorl
