// Row by row, for every pair of last two rows, the search keeps the fewest coloured squares that satisfy all
// rows before the last. Going from rows (a, b) to (b, c) leaves b as it is, so it swaps a for c one column at a
// time, for many b side by side. A walk back over only the optimal pairs then counts the colourings.
#include <fmt/format.h>

#include <array>
#include <bit>
#include <utility>

#include "puzzles/friendly/friendly.hpp"
#include "support/machine.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"
#include "support/watch.hpp"
#include "whorl/error.hpp"

namespace whorl::friendly {
namespace {

constexpr std::int64_t mostPairs = std::int64_t{1} << 30;
constexpr std::int64_t mostRows = 10'000;

using Row = std::uint32_t;  // bit x is column x
using Cost = std::uint8_t;  // above the cheapest pair of the same step
constexpr Cost impossible = 128;

class Natural {
public:
    Natural() = default;
    explicit Natural(std::uint32_t small) : limbs_{small} {}

    void operator+=(const Natural& other) {
        limbs_.resize(std::max(limbs_.size(), other.limbs_.size()));
        std::uint32_t carry = 0;
        for (std::size_t i = 0; i < limbs_.size(); ++i) {
            const std::uint32_t sum = limbs_[i] + carry + (i < other.limbs_.size() ? other.limbs_[i] : 0);
            carry = sum / base;
            limbs_[i] = sum % base;
        }
        if (carry != 0) limbs_.push_back(carry);
    }

    [[nodiscard]] bool isZero() const { return limbs_.empty(); }

    [[nodiscard]] std::string text() const {
        std::string digits = std::to_string(limbs_.back());
        for (std::size_t i = limbs_.size() - 1; i-- > 0;) digits += fmt::format("{:09}", limbs_[i]);
        return digits;
    }

private:
    static constexpr std::uint32_t base = 1'000'000'000;
    std::vector<std::uint32_t> limbs_;
};

/// The coloured squares of a row in a column and on both sides of it.
int around(Row row, int column) { return static_cast<int>(0xE994U >> 2 * (row << 1 >> column & 7) & 3); }

class Search {
public:
    Search(int width, std::int64_t height, int need, const Execution& execution)
        : width_(width),
          height_(height),
          need_(need),
          rows_(Row{1} << width),
          threads_(width > 8 ? threadCount(execution) : 1),
          watch_(execution, "searching") {}

    Solution run(bool counts) {
        steps_.push_back({std::vector<Cost>(indexOf(rows_, 0), impossible), 0});
        for (Row first = 0; first < rows_; ++first) steps_[0].costs[indexOf(first, 0)] = std::popcount(first);
        for (std::int64_t y = 1; y <= height_; ++y) {
            steps_.push_back(advance(steps_.back()));
            watch_.reach(static_cast<double>(y) / static_cast<double>(height_));
        }
        return {oneColouring(), counts ? std::optional(countColourings()) : std::nullopt};
    }

private:
    static constexpr Row lanes = 32;
    using Costs = std::array<Cost, lanes>;

    struct Step {
        std::vector<Cost> costs;  // by indexOf
        std::int64_t least;
    };

    [[nodiscard]] std::size_t indexOf(Row last, Row before) const { return std::size_t{last} * rows_ + before; }

    [[nodiscard]] Step advance(const Step& from) const {
        Step to{std::vector<Cost>(from.costs.size()), from.least};
        parallelFor(ceilDiv(rows_, lanes), threads_,
                    [&](std::int64_t block, int) { advanceLanes(from, static_cast<Row>(block) * lanes, to); });
        Cost least = impossible;
        for (const Cost cost : to.costs) least = std::min(least, cost);
        for (Cost& cost : to.costs) cost = cost >= impossible ? impossible : cost - least;
        to.least += least;
        return to;
    }

    // Before column x is chosen, a state's low x bits are row c and the rest are row a from column x - 2.
    void advanceLanes(const Step& from, Row firstMiddle, Step& to) const {
        const Row used = std::min(lanes, rows_);
        Costs never{};
        never.fill(impossible);
        std::vector<Costs> states(std::size_t{4} * rows_, never);
        for (Row a = 0; a < rows_; ++a) {
            for (Row lane = 0; lane < used; ++lane) states[a << 2][lane] = from.costs[indexOf(firstMiddle + lane, a)];
        }
        for (int x = 0; x <= width_; ++x) {
            std::array<Costs, 7> penalties{};  // by the friends that rows a and c give to column x - 1
            for (int others = 0; others < 7 && x > 0; ++others) {
                for (Row lane = 0; lane < lanes; ++lane)
                    penalties[others][lane] = others + around(firstMiddle + lane, x - 1) < need_ ? impossible : 0;
            }
            for (Row state = 0; state < states.size(); ++state) {
                if ((state >> x & 1) != 0) continue;
                const int others = around(state >> x, 1) + around(state << 2 >> x & 3, 1);
                const Costs without = states[state];
                const Costs with = states[state | 1U << x];
                for (int chosen = 0; chosen < 2; ++chosen) {
                    Costs best;  // NOLINT(*-member-init)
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
                to.costs[indexOf(c, firstMiddle + lane)] = std::min(states[c][lane], states[c | 2 * rows_][lane]);
        }
    }

    /// The rows a that can lie before a row b, which is row y - 1, by the cost of ending with a and b.
    using Candidates = std::array<std::vector<Row>, impossible>;

    [[nodiscard]] Candidates candidatesBefore(std::int64_t y, Row b) const {
        Candidates candidates;
        for (Row a = 0; a < rows_; ++a) {
            if (const Cost cost = steps_[y - 1].costs[indexOf(b, a)]; cost < impossible) candidates[cost].push_back(a);
        }
        return candidates;
    }

    /// Visits each row a through which rows b and c, the latter being row y, are reached at their least cost.
    template <typename Visit>
    void forEachBestBefore(std::int64_t y, Row b, Row c, const Candidates& candidates, const Visit& visit) const {
        std::array<Row, 4> wanting{};  // the columns that need at least so many friends from row a
        for (int x = 0; x < width_; ++x) {
            for (int more = need_ - around(b, x) - around(c, x); more > 0; --more) wanting.at(more) |= 1U << x;
        }
        const std::int64_t cost =
            steps_[y].least + steps_[y].costs[indexOf(c, b)] - std::popcount(c) - steps_[y - 1].least;
        for (const Row a : candidates.at(cost)) {
            const Row either = a << 1 | a >> 1;
            const Row both = a << 1 & a >> 1;
            if (((wanting[1] & ~(a | either)) | (wanting[2] & ~((a & either) | both)) | (wanting[3] & ~(a & both))) ==
                0)
                visit(a);
        }
    }

    /// The rows that can end an optimal colouring, before the blank row beyond the grid.
    [[nodiscard]] std::vector<Row> bestLastRows() const {
        const std::span<const Cost> endings(steps_.back().costs.data(), rows_);
        const Cost least = std::ranges::min(endings);
        std::vector<Row> best;
        for (Row last = 0; last < rows_; ++last) {
            if (endings[last] == least) best.push_back(last);
        }
        return best;
    }

    [[nodiscard]] Colouring oneColouring() const {
        Colouring colouring({width_, height_});
        Row b = bestLastRows().front();
        Row c = 0;
        for (std::int64_t y = height_; y > 0; --y) {
            for (int x = 0; x < width_; ++x) {
                if ((b >> x & 1) != 0) colouring.colour(x, y - 1);
            }
            Row before = 0;
            forEachBestBefore(y, b, c, candidatesBefore(y, b), [&](Row a) { before = a; });
            c = std::exchange(b, before);
        }
        return colouring;
    }

    std::string countColourings() {
        using Ways =
            std::vector<std::vector<std::pair<Row, Natural>>>;  // by b: each c, and the ways to finish from there
        Ways ways(rows_);
        for (const Row last : bestLastRows()) ways[last].emplace_back(0, Natural(1));
        for (std::int64_t y = height_; y > 0; --y) {
            Ways earlier(rows_);
            parallelInOrder(rows_, threads_, [&](std::int64_t middle, int) -> Sequel {
                const Row b = static_cast<Row>(middle);
                std::vector<Natural> sums(ways[b].empty() ? 0 : rows_);
                const Candidates candidates = sums.empty() ? Candidates{} : candidatesBefore(y, b);
                for (const std::pair<Row, Natural>& way : ways[b])
                    forEachBestBefore(y, b, way.first, candidates, [&](Row a) { sums[a] += way.second; });
                return [&, b, sums = std::move(sums)] {
                    for (Row a = 0; a < sums.size(); ++a) {
                        if (!sums[a].isZero()) earlier[a].emplace_back(b, sums[a]);
                    }
                    watch_.reach(1 - static_cast<double>(y) / static_cast<double>(height_ + 1));
                };
            });
            ways = std::move(earlier);
        }
        Natural total;
        for (const std::pair<Row, Natural>& way : ways[0]) total += way.second;
        return total.text();
    }

    int width_;
    std::int64_t height_;
    int need_;
    Row rows_;  // how many different ones there are
    int threads_;
    Watch watch_;
    std::vector<Step> steps_;  // step y ends with row y
};

}  // namespace

void checkSearchable(Size size) {
    const auto [narrow, length] = std::minmax(size.width, size.height);
    if (narrow > widestSearch)
        throw UsageError(fmt::format("the search takes grids whose shorter side is at most {}", widestSearch));
    const std::int64_t pairs = std::int64_t{1} << 2 * narrow;
    if (const std::int64_t longest = std::min(mostPairs / pairs, mostRows); length > longest) {
        throw UsageError(fmt::format("with a shorter side of {}, the search takes a longer one of at most {}", narrow,
                                     grouped(longest)));
    }
    requireMemory(static_cast<double>(pairs * (length + 1)), "the search", "try a smaller grid");
}

Solution search(const Problem& problem, bool countSolutions, const Execution& execution) {
    checkSearchable(problem.size);
    const auto [narrow, length] = std::minmax(problem.size.width, problem.size.height);
    Solution solution = Search(static_cast<int>(narrow), length, problem.need, execution).run(countSolutions);
    if (narrow != problem.size.width) solution.colouring = solution.colouring.transposed();
    return solution;
}

}  // namespace whorl::friendly
