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

/// Some viewers blur an embedded image whatever it asks for. With pixels this fine, that does not show.
constexpr double sharpDpi = 600;
constexpr double mostEmbeddedSide = 16'000;

}  // namespace

DiagramContent contentOf(const Picture& picture, const ColourGrid& grid) {
    return {grid.storage().scheme, colourTable(grid.storage().scheme, picture.palette), picture.names, {}, grid};
}

DiagramContent embeddedContent(const Picture& picture, const Scene& scene, const DiagramPlan& plan,
                               const Execution& execution) {
    const double dpi = picture.png.dpi.value_or(defaultDpi);
    const double cells = std::max(plan.extent.width(), plan.extent.height());
    const double inches = cells * plan.pitch / pointsPerInch;
    if (dpi * inches > mostEmbeddedSide) {
        throw UsageError(
            fmt::format("the image in the diagram would be more than {} pixels on a side; lower --dpi or --width",
                        grouped(std::llround(mostEmbeddedSide))));
    }
    if (cells > dpi * inches || scene.region.board().hexagonal()) {
        DiagramContent content{measuredScheme(scene, execution), {}, picture.names};
        content.colours = colourTable(content.scheme, picture.palette);
        content.image =
            toRaster(overview(scene, content.colours,
                              Viewport::fitting(plan.extent, std::max(std::llround(dpi * inches), 1LL)), execution));
        return content;
    }
    const ColourGrid grid = simulate(scene, execution);
    DiagramContent content = contentOf(picture, grid);
    const double scale =
        std::min(std::ceil(std::max(dpi, sharpDpi) * inches / cells), std::floor(mostEmbeddedSide / cells));
    content.image = gridRaster(grid, content.colours, static_cast<std::int64_t>(scale), {});
    return content;
}

}  // namespace whorl
