#include "jobs/draw/diagram_content.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "jobs/draw/rendering.hpp"
#include "render/raster/grid_raster.hpp"
#include "render/vector/page.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double mostEmbeddedSide = 16'000;
/// A page with this many pixels still takes about a second to write, and a few megabytes.
constexpr double affordablePixels = 17e6;

/// The pixels of a hexagon's half and of its row. Whole numbers give every hexagon the same shape.
Size hexagonPixels(double pixelsPerCell) {
    const std::int64_t half = std::llround(std::ceil(pixelsPerCell / 2));
    return {half, half == 1 ? 1 : std::llround(static_cast<double>(2 * half) * hexRowPitch)};
}

Viewport hexagonViewport(const Region& region, double pixelsPerCell) {
    const Size unit = hexagonPixels(pixelsPerCell);
    const std::int64_t tips = (unit.height + 2) / 6;
    const double beyond = 0.5 + static_cast<double>(tips) / static_cast<double>(unit.height);
    Extent extent = extentOf(region);
    extent.bottom = (static_cast<double>(region.bounds.bottom) - beyond) * hexRowPitch;
    extent.top = (static_cast<double>(region.bounds.top) + beyond) * hexRowPitch;
    return {extent, {(region.doubledX.size() + 1) * unit.width, region.bounds.height() * unit.height + 2 * tips}};
}

}  // namespace

DiagramContent contentOf(const Subject& subject, const ColourGrid& grid) {
    return {grid.storage().scheme, colourTable(grid.storage().scheme, subject.palette), namesOf(subject), {}, grid};
}

DiagramContent embeddedContent(const Subject& subject, double dpi, const DiagramPlan& plan,
                               const Execution& execution) {
    const Scene scene = sceneOf(subject);
    const double cells = std::max(plan.extent.width(), plan.extent.height());
    const double inches = cells * plan.pitch / pointsPerInch;
    if (dpi * inches > mostEmbeddedSide) {
        throw UsageError(fmt::format(
            "the image in the diagram would be more than {} pixels on a side; lower the resolution or the width",
            grouped(std::llround(mostEmbeddedSide))));
    }
    const Viewport printed = Viewport::fitting(plan.extent, std::max(std::llround(dpi * inches), 1LL));
    const bool hexagonal = scene.region.board().hexagonal();
    const Viewport hexagons = hexagonViewport(scene.region, printed.pixelsPerCell());
    const Size exact = hexagonal ? hexagons.size : scaledSize(scene.region, 1);
    const auto area = [](Size size) { return static_cast<double>(size.width) * static_cast<double>(size.height); };
    if (area(exact) > std::max(affordablePixels, area(printed.size)) ||
        static_cast<double>(std::max(exact.width, exact.height)) > mostEmbeddedSide) {
        DiagramContent content{measuredScheme(scene, execution), {}, namesOf(subject)};
        content.colours = colourTable(content.scheme, subject.palette);
        content.image = toRaster(overview(scene, content.colours, printed, execution));
        return content;
    }
    const ColourGrid grid = simulate(scene, execution);
    DiagramContent content = contentOf(subject, grid);
    ColourTable colours = content.colours;
    colours.push_back(transparent);
    content.image = hexagonal ? hexRaster(grid, colours, hexagons) : gridRaster(grid, content.colours, 1, {});
    return content;
}

}  // namespace whorl
