#pragma once

#include "core/board/patch.hpp"
#include "core/overview/light_canvas.hpp"

namespace whorl {

/// Finds the light that patches give to each knot, from their edges alone.
class PatchRows {
public:
    PatchRows(const Filter& filter, std::span<const Patch> patches, std::span<const Light> lights);

    /// Draws some rows of knots. Safe on several threads at once.
    void draw(Interval rows, LightCanvas& canvas) const;

private:
    using FineLight = std::array<double, 4>;
    /// For a row of knots, the light of each less that of the one before.
    using Steps = std::vector<FineLight>;

    /// Measured in knots.
    struct Edge {
        Range ys;
        double x = 0;  // at the lower end
        double slope = 0;
        FineLight light{};  // by which the right side is brighter
    };

    /// Adds the part of an edge between a row and the next. Steps start at a column, and edges are kept within xs.
    static void cross(const Edge& edge, Coordinate row, Coordinate column, Range xs, Steps& lower, Steps& upper);

    const Filter& filter_;
    std::vector<Edge> edges_;
};

}  // namespace whorl
