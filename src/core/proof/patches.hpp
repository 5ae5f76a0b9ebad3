#pragma once

#include "core/board/patch.hpp"
#include "core/proof/pattern.hpp"

namespace whorl {

/// Patches that hold each cell of some shells once, from the pattern's base on. Its values are shown as `owners` has
/// them.
std::vector<Patch> patchesOf(const Pattern& pattern, Interval shells, std::span<const Value> owners);

}  // namespace whorl
