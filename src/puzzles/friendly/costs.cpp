// Going from rows (a, b) to (b, c) leaves b as it is, so a step swaps a for c one column at a time, for many b
// side by side.
#include "puzzles/friendly/costs.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/support/numbers.hpp"
#include "core/support/threads.hpp"

namespace whorl::friendly {
namespace {

constexpr Row lanes = 32;
using Lanes = std::array<Cost, lanes>;

}  // namespace

Costs::Costs(int width, int need)
    : width_(width), need_(need), rows_(Row{1} << width), costs_(indexOf(0, rows_), impossible) {
    for (Row first = 0; first < rows_; ++first) costs_[indexOf(0, first)] = std::popcount(first);
}

Costs Costs::advanced(int threads) const {
    Costs next(width_, need_);
    parallelFor(ceilDiv(rows_, lanes), threads,
                [&](std::int64_t block, int) { advanceLanes(static_cast<Row>(block) * lanes, next); });
    Cost least = impossible;
    for (const Cost cost : next.costs_) least = std::min(least, cost);
    for (Cost& cost : next.costs_) cost = cost >= impossible ? impossible : cost - least;
    next.least_ = least_ + least;
    return next;
}

// Before column x is chosen, a state's low x bits are row c and the rest are row a from column x - 2.
void Costs::advanceLanes(Row firstMiddle, Costs& to) const {
    const Row used = std::min(lanes, rows_);
    Lanes never{};
    never.fill(impossible);
    std::vector<Lanes> states(std::size_t{4} * rows_, never);
    for (Row a = 0; a < rows_; ++a) {
        for (Row lane = 0; lane < used; ++lane) states[a << 2][lane] = of(a, firstMiddle + lane);
    }
    for (int x = 0; x <= width_; ++x) {
        std::array<Lanes, 7> penalties{};  // by the friends that rows a and c give to column x - 1
        for (int others = 0; others < 7 && x > 0; ++others) {
            for (Row lane = 0; lane < lanes; ++lane)
                penalties[others][lane] = others + around(firstMiddle + lane, x - 1) < need_ ? impossible : 0;
        }
        for (Row state = 0; state < states.size(); ++state) {
            if ((state >> x & 1) != 0) continue;
            const int others = around(state >> x, 1) + around(state << 2 >> x & 3, 1);
            const Lanes without = states[state];
            const Lanes with = states[state | 1U << x];
            for (int chosen = 0; chosen < 2; ++chosen) {
                Lanes best;  // NOLINT(*-member-init)
                for (Row lane = 0; lane < lanes; ++lane) {
                    best[lane] = std::min<Cost>(without[lane] | penalties[others + chosen][lane],
                                                with[lane] | penalties[others + chosen + 1][lane]) +
                                 chosen;
                }
                states[state | chosen << x] = best;
            }
        }
    }
    for (Row c = 0; c < rows_; ++c) {
        for (Row lane = 0; lane < used; ++lane)
            to.costs_[indexOf(firstMiddle + lane, c)] = std::min(states[c][lane], states[c | 2 * rows_][lane]);
    }
}

}  // namespace whorl::friendly
