#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace whorl {

/// Larger than any cell, shell or turn, yet safe to add to.
constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max() / 4;

/// For a positive divisor.
constexpr std::int64_t floorDiv(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}
constexpr std::int64_t ceilDiv(std::int64_t value, std::int64_t divisor) { return -floorDiv(-value, divisor); }
constexpr std::int64_t floorMod(std::int64_t value, std::int64_t divisor) {
    return value - floorDiv(value, divisor) * divisor;
}

/// The whole numbers from begin up to, but not including, end.
struct Interval {
    std::int64_t begin = 0;
    std::int64_t end = 0;

    [[nodiscard]] constexpr std::int64_t size() const { return std::max<std::int64_t>(end - begin, 0); }
    [[nodiscard]] constexpr bool empty() const { return end <= begin; }
    [[nodiscard]] constexpr bool contains(std::int64_t value) const { return begin <= value && value < end; }
    [[nodiscard]] constexpr Interval shifted(std::int64_t by) const { return {begin + by, end + by}; }
    [[nodiscard]] constexpr Interval widened(std::int64_t by) const { return {begin - by, end + by}; }
    [[nodiscard]] constexpr Interval meet(Interval other) const {
        return {std::max(begin, other.begin), std::min(end, other.end)};
    }
    /// The smallest interval around both.
    [[nodiscard]] constexpr Interval hull(Interval other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return {std::min(begin, other.begin), std::max(end, other.end)};
    }
    /// From the smaller of two numbers to the larger, both included.
    static constexpr Interval between(std::int64_t a, std::int64_t b) { return {std::min(a, b), std::max(a, b) + 1}; }
};

/// The first number in the range for which `holds` is true, or its end. Once true, it must stay true.
template <typename Predicate>
std::int64_t firstWhere(Interval range, const Predicate& holds) {
    if (range.empty() || holds(range.begin)) return range.begin;
    if (!holds(range.end - 1)) return range.end;
    while (range.begin < range.end) {
        const std::int64_t middle = range.begin + (range.end - range.begin) / 2;
        if (holds(middle)) {
            range.end = middle;
        } else {
            range.begin = middle + 1;
        }
    }
    return range.begin;
}

/// The least divisor of a number that passes a test, or else the number.
template <typename Test>
std::int64_t leastDivisor(std::int64_t number, const Test& passes) {
    std::int64_t divisor = 1;
    while (divisor < number && (number % divisor != 0 || !passes(divisor))) ++divisor;
    return divisor;
}

}  // namespace whorl
