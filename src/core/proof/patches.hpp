#pragma once

#include "core/board/patch.hpp"
#include "core/game/rules.hpp"
#include "core/proof/pattern.hpp"

namespace whorl {

/// Patches that hold each cell of some shells once, from the pattern's base on. Their values are players, from 1.
std::vector<Patch> patchesOf(const Rules& rules, const Pattern& pattern, Interval shells);

}  // namespace whorl
