#include "core/engine/word/stencil.hpp"

#include <algorithm>
#include <utility>

#include "core/bits/kernels.hpp"

namespace whorl {
namespace {

constexpr std::int64_t mostCornerLandings = 1 << 14;

/// Fits a landing to the cells that cellFrom(shell) gives for a sample shell and the next one like it.
template <typename CellFrom>
Stencil::Landing fitted(const Board& board, Shell sample, Shell outward, const CellFrom& cellFrom) {
    const auto bitFrom = [&](Shell shell) { return cellFrom(shell) - board.firstCell(shell + outward); };
    const std::int64_t slope = bitFrom(sample + Stencil::period) - bitFrom(sample);
    return {static_cast<std::int16_t>(outward), static_cast<std::int16_t>(slope),
            static_cast<std::int32_t>(bitFrom(sample) - slope * (sample / Stencil::period))};
}

std::vector<Stencil::Sweep> paired(std::vector<Stencil::Landing> landings) {
    std::ranges::sort(landings, {},
                      [](Stencil::Landing landing) { return std::pair(landing.outward, landing.offset); });
    std::vector<Stencil::Sweep> sweeps;
    for (const Stencil::Landing landing : landings) {
        const bool joins = !sweeps.empty() && sweeps.back().gap == 0 &&
                           sweeps.back().lower.outward == landing.outward &&
                           landing.offset - sweeps.back().lower.offset <= kernels::Shifts::widestGap;
        if (joins) {
            sweeps.back().gap = landing.offset - sweeps.back().lower.offset;
        } else {
            sweeps.push_back({landing, 0});
        }
    }
    return sweeps;
}

}  // namespace

Stencil::Stencil(const Board& board, std::span<const Point> leaps, Shell reach, int side, Shell phase) {
    const Shell sample = period * (2 * reach + 2) + phase;  // its corners are out of each other's reach
    const Run run = board.run(sample, side);

    std::vector<Landing> sameWay;
    std::vector<Landing> oppositeWay;
    for (const Point leap : leaps) {
        const Shell outward = dot(board.normals()[side], leap);
        const Run target = board.run(sample + outward, side);
        (target.step == run.step ? sameWay : oppositeWay).push_back(fitted(board, sample, outward, [&](Shell shell) {
            return board.run(shell + outward, side).project(board.run(shell, side).start + leap);
        }));
        const Interval sources =
            Interval::between(run.project(target.start - leap), run.project(target.pointAt(target.end() - 1) - leap));
        head = std::max(head, sources.begin - run.first);
        tail = std::max(tail, run.end() - sources.end);
    }
    along = paired(sameWay);
    against = paired(oppositeWay);

    if ((head + tail) * std::ssize(leaps) > mostCornerLandings) return;
    for (Cell i = 0; i < head + tail; ++i) {
        const auto pointIn = [&](Shell shell) {
            const Run own = board.run(shell, side);
            return own.pointAt(i < head ? own.first + i : own.end() - (head + tail - i));
        };
        for (Point leap : leaps) {
            if (board.cellAt(pointIn(sample) + leap) == offBoard) leap = {};
            corners.push_back(fitted(board, sample, board.shellAt(pointIn(sample) + leap) - sample,
                                     [&](Shell shell) { return board.cellAt(pointIn(shell) + leap); }));
        }
    }
}

}  // namespace whorl
