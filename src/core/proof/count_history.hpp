#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "whorl/geometry.hpp"

namespace whorl {

/// The seats' counts in consecutive shells. In a pattern, each gains the same amount in every period.
class CountHistory {
public:
    /// A period, and for how many of the last shells the counts have obeyed it.
    struct Periodicity {
        Shell period = 0;
        Shell streak = 0;
    };

    /// Takes the pieces before the next shell, by seat.
    void add(std::span<const Cell> before);
    /// Counts no further than `most`, and leaves out the last `skipped` shells.
    [[nodiscard]] Shell streak(Shell period, Shell most, Shell skipped = 0) const;
    /// The period up to `longest` with the longest streak, or period 0 if none reaches `least`.
    /// Adds to `looks` the number of counts that it compared.
    [[nodiscard]] Periodicity steadiest(Shell longest, Shell least, std::int64_t& looks) const;

    /// No period is followed further back.
    static constexpr Shell memory = Shell{1} << 16;

private:
    std::vector<std::uint64_t> totals_;  ///< A linear hash of each `before`.
};

}  // namespace whorl
