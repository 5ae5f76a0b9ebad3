// The search works out the least costs row by row. A walk back over only the optimal pairs of rows then finds one
// colouring, or counts them all.
#include <fmt/format.h>

#include <array>
#include <bit>
#include <utility>

#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "puzzles/friendly/costs.hpp"
#include "puzzles/friendly/friendly.hpp"
#include "puzzles/friendly/natural.hpp"
#include "whorl/error.hpp"

namespace whorl::friendly {
namespace {

constexpr std::int64_t mostPairs = std::int64_t{1} << 30;
constexpr std::int64_t mostRows = 10'000;

class Search {
public:
    Search(int width, std::int64_t height, int need, const Execution& execution)
        : width_(width),
          height_(height),
          need_(need),
          rows_(Row{1} << width),
          threads_(width > 8 ? threadCount(execution) : 1),
          progress_(execution, "searching") {}

    Solution run(bool counts) {
        steps_.emplace_back(width_, need_);
        for (std::int64_t y = 1; y <= height_; ++y) {
            steps_.push_back(steps_.back().advanced(threads_));
            progress_.reach(static_cast<double>(y) / static_cast<double>(height_));
        }
        return {oneColouring(), counts ? std::optional(countColourings()) : std::nullopt};
    }

private:
    /// The rows a that can lie before a row b, which is row y - 1, by the cost of ending with a and b.
    using Candidates = std::array<std::vector<Row>, impossible>;

    [[nodiscard]] Candidates candidatesBefore(std::int64_t y, Row b) const {
        Candidates candidates;
        for (Row a = 0; a < rows_; ++a) {
            if (const Cost cost = steps_[y - 1].of(a, b); cost < impossible) candidates[cost].push_back(a);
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
        const std::int64_t cost = steps_[y].least() + steps_[y].of(b, c) - std::popcount(c) - steps_[y - 1].least();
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
        Cost least = impossible;
        for (Row last = 0; last < rows_; ++last) least = std::min(least, steps_.back().of(last, 0));
        std::vector<Row> best;
        for (Row last = 0; last < rows_; ++last) {
            if (steps_.back().of(last, 0) == least) best.push_back(last);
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
        // By b: each c, and the ways to finish from there.
        using Ways = std::vector<std::vector<std::pair<Row, Natural>>>;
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
                    progress_.reach(1 - static_cast<double>(y) / static_cast<double>(height_ + 1));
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
    Progress progress_;
    std::vector<Costs> steps_;  // step y ends with row y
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
