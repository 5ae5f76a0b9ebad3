#include <fmt/format.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "puzzles/friendly/friendly.hpp"
#include "raster/raster.hpp"
#include "whorl/error.hpp"

namespace whorl::friendly {
namespace {

constexpr std::int64_t longestGridSide = 1'000'000;
constexpr std::int64_t mostSquares = 25'000'000;

/// Every third row, with two of every three columns and the last two.
Colouring inRows(Size size) {
    Colouring colouring(size);
    for (std::int64_t band = 0; band < size.height; band += 3) {
        for (std::int64_t x = 0; x < size.width; ++x) {
            if (x % 3 != 2 || x >= size.width - 2) colouring.colour(x, std::min(band + 1, size.height - 1));
        }
    }
    return colouring;
}

/// A row of one square has no room for two.
std::int64_t countInRows(Size size) {
    return size.width == 1 ? unbounded
                           : ceilDiv(size.height, 3) * (2 * ceilDiv(size.width, 3) + (size.width % 3 == 0 ? 1 : 0));
}

}  // namespace

std::int64_t Colouring::count() const { return std::ranges::count(squares_, 1); }

int Colouring::friendsOf(std::int64_t x, std::int64_t y) const {
    int friends = 0;
    for (int around = 0; around < 9; ++around) friends += at(x + around % 3 - 1, y + around / 3 - 1) ? 1 : 0;
    return friends;
}

Colouring Colouring::transposed() const {
    Colouring result({size_.height, size_.width});
    for (std::int64_t y = 0; y < size_.height; ++y) {
        for (std::int64_t x = 0; x < size_.width; ++x) {
            if (at(x, y)) result.colour(y, x);
        }
    }
    return result;
}

Size parseSize(std::string_view text) {
    const Size size = whorl::parseSize(text, longestGridSide);
    if (size.width * size.height > mostSquares)
        throw UsageError(fmt::format("a grid may have at most {}", counted(mostSquares, "square")));
    return size;
}

Colouring construct(Size size) {
    return countInRows(size) == constructedCount(size) ? inRows(size) : inRows({size.height, size.width}).transposed();
}

std::int64_t constructedCount(Size size) { return std::min(countInRows(size), countInRows({size.height, size.width})); }

Solution solve(const Problem& problem, bool countSolutions, const Execution& execution) {
    const Size size = problem.size;
    const std::int64_t atCorner = std::min<std::int64_t>(size.width, 2) * std::min<std::int64_t>(size.height, 2);
    if (problem.need > atCorner) {
        throw Error(
            fmt::format("there is no solution: a corner of a {} x {} grid has only {}, itself included, and needs {}",
                        size.width, size.height, counted(atCorner, "friend"), problem.need));
    }
    Solution solution =
        problem.need == 2 && !countSolutions ? Solution{construct(size)} : search(problem, countSolutions, execution);
    for (std::int64_t y = 0; y < size.height; ++y) {
        for (std::int64_t x = 0; x < size.width; ++x) {
            if (solution.colouring.friendsOf(x, y) < problem.need)
                throw Error(fmt::format("internal error: square {},{} lacks friends", x, y));
        }
    }

    return solution;
}

}  // namespace whorl::friendly
