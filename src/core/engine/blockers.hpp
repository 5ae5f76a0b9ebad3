#pragma once

#include "core/game/rules.hpp"

namespace whorl {

/// The word engine and the plain one keep one plane per player, of the cells that they hold or attack, and the planes
/// of the owners. These say which of them close a cell to a player.
struct Blockers {
    Blockers(const Rules& rules, int player);

    std::vector<int> attackers;
    bool owners = false;  ///< Needed only if some other player is not an attacker.
};

}  // namespace whorl
