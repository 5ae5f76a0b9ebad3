#pragma once

#include <cstdint>
#include <vector>

namespace whorl::friendly {

using Row = std::uint32_t;  // bit x is column x
using Cost = std::uint8_t;  // above the cheapest pair of the same step
constexpr Cost impossible = 128;

/// The coloured squares of a row in a column and on both sides of it.
inline int around(Row row, int column) { return static_cast<int>(0xE994U >> 2 * (row << 1 >> column & 7) & 3); }

/// For every pair of last two rows, the fewest coloured squares that satisfy all the rows before the last.
class Costs {
public:
    /// After the first row.
    Costs(int width, int need);

    /// After one more row.
    [[nodiscard]] Costs advanced(int threads) const;

    /// Above least(), or impossible.
    [[nodiscard]] Cost of(Row before, Row last) const { return costs_[indexOf(before, last)]; }
    [[nodiscard]] std::int64_t least() const { return least_; }

private:
    [[nodiscard]] std::size_t indexOf(Row before, Row last) const { return std::size_t{last} * rows_ + before; }
    void advanceLanes(Row firstMiddle, Costs& to) const;

    int width_;
    int need_;
    Row rows_;  // how many different ones there are
    std::vector<Cost> costs_;
    std::int64_t least_ = 0;
};

}  // namespace whorl::friendly
