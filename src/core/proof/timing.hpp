#pragma once

#include "core/game/rules.hpp"
#include "core/proof/pattern.hpp"

namespace whorl {

/// Whether every wedge, from a shell on, is long enough that no cell feels two bands.
bool hasRoom(const Rules& rules, const Outline& outline, Shell base);

/// How many cells firstFailure() tests.
Cell cellsToTest(const Rules& rules, const Outline& outline);

/// Takes the test of docs/proofs.md to all shells from a leap beyond the pattern's base, where it must have room.
/// All shells before the result pass, as far as fixtures have no say; it is unbounded if all do.
/// Gives up as soon as the result is known to lie below `wanted`.
Shell firstFailure(const Rules& rules, const Pattern& pattern, Shell wanted);

}  // namespace whorl
