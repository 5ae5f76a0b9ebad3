#include "core/overview/patch_rows.hpp"

#include <utility>

#include "core/support/threads.hpp"

namespace whorl {

PatchRows::PatchRows(const Filter& filter, const Window& bounds, std::span<const Patch> patches,
                     std::span<const Light> lights, int threads)
    : filter_(filter), bounds_(bounds), patches_(patches.size()) {
    parallelFor(std::ssize(patches), threads,
                [&](std::int64_t i, int) { patches_[i].emplace(patches[i], filter, bounds, lights); });
}

void PatchRows::draw(Interval rows, LightCanvas& canvas) const {
    constexpr Coordinate margin = 6;  // for leaning squares, the shear of one row, and rounding
    const Board& board = filter_.board();
    const Interval columns{floorDiv(bounds_.left, filter_.spacing()), floorDiv(bounds_.right, filter_.spacing())};
    const Interval xs =
        Interval{columns.begin - board.shear(rows.end), columns.end - board.shear(rows.begin)}.widened(margin);
    std::vector<Light> lower(xs.size());
    std::vector<Light> upper(xs.size());
    Interval litBefore;
    for (Coordinate row = rows.begin - 1; row < rows.end; ++row) {
        Interval litNow;
        for (const std::optional<PatchSquares>& patch : patches_)
            litNow = litNow.hull(patch->addRow(row, lower, upper, xs.begin));
        if (const Interval lit = litNow.hull(std::exchange(litBefore, litNow)); !lit.empty()) {
            const std::span<Light> knots = std::span(lower).subspan(lit.begin - xs.begin, lit.size());
            if (row >= rows.begin) canvas.draw({lit.begin, row}, {1, 0}, knots);
            std::ranges::fill(knots, Light{});
        }
        std::swap(lower, upper);
    }
}

}  // namespace whorl
