#pragma once

#include <optional>

#include "core/overview/light_canvas.hpp"
#include "core/overview/patch_squares.hpp"

namespace whorl {

/// The light that patches give to each knot, which is what their cells would give.
class PatchRows {
public:
    /// Only the cells within the bounds count. The patches must outlive it.
    PatchRows(const Filter& filter, const Window& bounds, std::span<const Patch> patches, std::span<const Light> lights,
              int threads);

    /// Draws some rows of knots. Safe on several threads at once.
    void draw(Interval rows, LightCanvas& canvas) const;

private:
    const Filter& filter_;
    Window bounds_;
    std::vector<std::optional<PatchSquares>> patches_;  // each is made on some thread
};

}  // namespace whorl
