#pragma once

#include "core/game/rules.hpp"
#include "core/proof/pattern.hpp"
#include "core/support/numbers.hpp"
#include "whorl/geometry.hpp"

namespace whorl {

/// A quadratic in the number of periods, by its differences at 0.
struct Margin {
    Turn now = 0;
    Turn gain = 0;
    Turn bend = 0;

    /// For how many periods it is sure to stay positive. The search for the end stops at `enough`.
    [[nodiscard]] Shell lasts(Shell enough) const {
        if (now <= 0) return 0;
        if (gain >= 0 && bend >= 0) return unbounded;
        __extension__ using Wide = __int128;
        const auto gone = [&](Wide periods) {
            return now + gain * periods + bend * (periods * (periods - 1) / 2) <= 0;
        };
        constexpr Shell beyondAnyBoard = Shell{1} << 32;
        const Shell lowest = bend > 0 ? ceilDiv(-gain, bend) : unbounded;
        if (lowest < beyondAnyBoard && !gone(lowest)) return unbounded;
        return firstWhere({0, std::min({lowest, enough, beyondAnyBoard})}, gone);
    }
};

/// Whether every wedge, from a shell on, is long enough that no cell feels two bands.
bool hasRoom(const Rules& rules, const Outline& outline, Shell base);

/// How many cells firstFailure() tests.
Cell cellsToTest(const Rules& rules, const Outline& outline);

/// Takes the test of docs/proofs.md to all shells from a leap beyond the pattern's base, where it must have room.
/// All shells before the result pass, as far as fixtures have no say; it is unbounded if all do.
/// Gives up as soon as the result is known to lie below `wanted`.
Shell firstFailure(const Rules& rules, const Pattern& pattern, Shell wanted);

}  // namespace whorl
