#pragma once

#include <map>

#include "core/overview/knot_line.hpp"
#include "core/overview/light_canvas.hpp"

namespace whorl {

/// Takes strips of cells to a canvas, by way of the lines of knots that run beside them. Rounding starts only when
/// a line is drawn, so whoever draws it whole gets the same pixels however its strips were divided.
class Exposure {
public:
    Exposure(const Filter& filter, const KnotLine::Method& method, TileSink& sink)
        : filter_(filter), method_(method), canvas_(filter, sink) {}

    /// The strip's level is the product of the normal and any of its points.
    void add(const Strip& strip, Point normal);
    /// Moves in all that another has, which must not be used again.
    void absorb(Exposure& other);

    /// Draws the lines that will get no more strips. The predicate is given the levels of a line's strips.
    void drawLinesIf(const std::function<bool(Interval levels)>& complete);
    void drawAllLines();

    [[nodiscard]] LightCanvas& canvas() { return canvas_; }

private:
    /// The points whose product with the normal is `level` knots.
    struct Place {
        Point normal;
        std::int64_t level = 0;

        friend std::strong_ordering operator<=>(const Place&, const Place&) = default;
    };

    KnotLine& lineAt(Place place);
    void draw(Place place, const KnotLine& line);
    void draw(Place place, std::int64_t firstKnot, std::span<const Light> lights);
    std::span<Light> scratch(std::int64_t size);

    const Filter& filter_;
    const KnotLine::Method& method_;
    LightCanvas canvas_;
    std::map<Place, KnotLine> lines_;
    std::vector<KnotLine> spareLines_;
    std::vector<Light> lights_;
    std::vector<Value> values_;
};

}  // namespace whorl
