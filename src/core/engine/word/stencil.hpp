#pragma once

#include <span>
#include <vector>

#include "core/board/board.hpp"

namespace whorl {

/// Where a seat's leaps land from one side of the shells, measured once so that playing needs no geometry.
///
/// Every second shell is laid out alike, and its sides grow steadily. So a leap from a given distance from a corner
/// always lands the same number of shells outward, on a bit that grows linearly with the shell.
struct Stencil {
    static constexpr Shell period = 2;

    struct Landing {
        std::int16_t outward;
        std::int16_t slope;
        std::int32_t offset;

        [[nodiscard]] std::int64_t bitFrom(Shell shell) const { return slope * (shell / period) + offset; }
    };

    /// One or two leaps that land in the same shell, as seen from the first cell of the run.
    struct Sweep {
        Landing lower;
        std::int64_t gap;
    };

    /// For the shells that are `phase` more than a multiple of the period. No leap is longer than `reach`.
    Stencil(const Board& board, std::span<const Point> leaps, Shell reach, int side, Shell phase);

    // So many cells at the start and the end of a run have leaps that leave the side.
    Cell head = 0;
    Cell tail = 0;
    /// Every leap of those cells, cell by cell. Empty if that would take too much room.
    std::vector<Landing> corners;

    // The leaps of the other cells, into runs that go the same way and the opposite way.
    std::vector<Sweep> along;
    std::vector<Sweep> against;
};

}  // namespace whorl
