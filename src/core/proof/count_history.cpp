#include "core/proof/count_history.hpp"

#include <algorithm>

namespace whorl {

void CountHistory::add(std::span<const Cell> before) {
    if (std::ssize(totals_) == 2 * memory) totals_.erase(totals_.begin(), totals_.begin() + memory);
    std::uint64_t hash = 0;
    for (const Cell count : before) hash = (hash + count) * 0x9e3779b97f4a7c15U;
    totals_.push_back(hash);
}

Shell CountHistory::streak(Shell period, Shell most, Shell skipped) const {
    const auto count = [&](Shell k) { return totals_[k] - totals_[k - 1]; };
    Shell length = 0;
    for (Shell k = std::ssize(totals_) - 1 - skipped; length < most && k > 2 * period; --k, ++length) {
        if (count(k) + count(k - 2 * period) != 2 * count(k - period)) break;
    }
    return length;
}

// A long period shows only by outlasting the shorter ones that hold between its rare events.
CountHistory::Periodicity CountHistory::steadiest(Shell longest, Shell least, std::int64_t& looks) const {
    Periodicity best{0, least - 1};
    for (Shell period = 1; period <= longest; ++period, ++looks) {
        const Shell toBeat = std::max(best.streak, period / 2);
        if (2 * period + toBeat >= std::ssize(totals_)) break;
        if (streak(period, 1, best.streak) == 0) continue;
        const Shell length = streak(period, memory);
        looks += length;
        if (length > toBeat) best = {period, length};
    }
    return best;
}

}  // namespace whorl
