#include "core/analysis/settling.hpp"

#include <algorithm>

namespace whorl {

std::optional<Settling> findSettling(std::span<const Counts> shells) {
    constexpr Shell leastPeriods = 8;
    constexpr Shell leastShells = 50;
    constexpr Shell longestPeriod = 10'000;
    const Shell last = std::ssize(shells) - 1;
    for (Shell period = 1; period <= std::min(longestPeriod, last / leastPeriods); ++period) {
        Settling settling{last - period, last, period, {}};
        const std::size_t owners = shells[last].size();
        for (std::size_t owner = 1; owner < owners; ++owner)
            settling.steps.push_back(shells[last][owner] - shells[last - period][owner]);
        const auto repeats = [&](Shell shell) {
            for (std::size_t owner = 1; owner < owners; ++owner) {
                if (shells[shell + period][owner] - shells[shell][owner] != settling.steps[owner - 1]) return false;
            }
            return true;
        };
        while (settling.from > 0 && repeats(settling.from - 1)) --settling.from;
        if (last - settling.from >= std::max(leastPeriods * period, leastShells)) return settling;
    }
    return std::nullopt;
}

}  // namespace whorl
