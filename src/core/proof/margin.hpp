#pragma once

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

}  // namespace whorl
