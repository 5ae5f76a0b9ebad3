#pragma once

#include <span>
#include <vector>

#include <optional>
#include "core/board/patch.hpp"
#include "core/overview/filter.hpp"
#include "core/overview/light.hpp"
#include "core/overview/light_canvas.hpp"

namespace whorl {

/// The light that a patch gives to the knots, found square by square. A square is the cells between four knots.
///
/// Squares that start alike in the texture and are cut alike by the edges are equal, and so are their quarters. Few
/// differ, so the time grows with the pixels and the texture, and hardly with the cells.
class PatchSquares {
public:
    /// Only the cells within the bounds count.
    PatchSquares(const Patch& patch, const Filter& filter, const Window& bounds, std::span<const Light> lights);

    /// Adds the squares between a row of knots and the next. Both lists start at x = `firstKnot`.
    /// Returns the x of the knots that it may have lit.
    Interval addRow(Coordinate row, std::span<Light> lower, std::span<Light> upper, Coordinate firstKnot) const;

    /// What the cells of a square give to its knots: the lower two and then the upper two, each from the left.
    using Corners = std::array<Light, 4>;

private:
    struct Row {
        Interval touched;
        Interval whole;       ///< Among them, the squares that no edge cuts.
        std::size_t cut = 0;  ///< Where the others start in `cut_`.
    };

    /// Visits the squares of a row that no edge cuts, each with the place of its first cell in the texture.
    template <typename Visit>
    void forEachWhole(Coordinate row, Interval squares, const Visit& visit) const;

    const Texture& texture_;
    std::int64_t spacing_;
    Coordinate slant_;
    Interval rowNumbers_;
    std::vector<Row> rows_;
    std::vector<Corners> cut_;
    std::vector<Corners> whole_;
    std::vector<std::int32_t> wholeAt_;  // by place in the texture: one more than the place in whole_, or 0
};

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
