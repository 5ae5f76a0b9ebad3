#pragma once

#include <functional>

#include "core/proof/formula.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// Visits the game's own whole shells in a range, in order.
using Replay = std::function<void(Interval shells, const std::function<void(const Segment&)>& visit)>;

/// The least shell from which a formula's pattern is the game's. It asks for the shells just before the formula's,
/// and for earlier ones only if those all agree.
Shell firstTrueShell(const Rules& rules, const Formula& formula, const Replay& replay);

/// What a formula that holds for ever says of the players. Its pattern must be true from `fromShell`.
Theorem theoremOf(const Rules& rules, const Formula& formula, Shell fromShell);

}  // namespace whorl
