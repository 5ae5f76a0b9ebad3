#include <fmt/format.h>

#include <cmath>

#include "core/simulation/annotate.hpp"
#include "core/support/text.hpp"
#include "jobs/draw/page_drawing.hpp"
#include "jobs/draw/rendering.hpp"
#include "render/diagram/diagram.hpp"
#include "render/raster/grid_raster.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// Some viewers blur an embedded image whatever it asks for. With pixels this fine, that does not show.
constexpr double sharpDpi = 600;
constexpr double mostEmbeddedSide = 16'000;
constexpr Cell mostTextCells = 1'100'000;

DiagramContent contentOf(const Picture& picture, const ColourGrid& grid) {
    return {grid.storage().scheme, colourTable(grid.storage().scheme, picture.palette), picture.names, {}, grid};
}

/// Whole pixels per cell where the cells can be told apart in print, and otherwise an overview.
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

}  // namespace

FigureWithLegend illustrateDiagram(const Picture& picture, const Stationery& stationery, const Execution& execution) {
    const Scene scene = picture.scene();
    const DiagramPlan plan(scene.region, scene.scheme(), picture.style, picture.png.outlines, stationery, execution);
    DiagramContent content = plan.embedded ? embeddedContent(picture, scene, plan, execution)
                                           : contentOf(picture, simulate(scene, execution));
    if (!plan.embedded)
        content.notes = annotate(
            scene, {.turns = plan.labels == Labels::turn, .attackers = plan.cells == CellStyle::sloane}, execution);
    const Legend legend = legendOf(plan, content);
    return {boardFigure(plan, std::move(content)), legend, plan.axes};
}

std::string diagramAsText(const Picture& picture, const Execution& execution) {
    const Scene scene = picture.scene();
    if (scene.region.bounds.width() * scene.region.bounds.height() > mostTextCells) {
        throw UsageError(fmt::format("a diagram as text may have at most {}", counted(mostTextCells, "cell")));
    }
    if (picture.view.colourBy != ColourBy::owner)
        throw UsageError("a diagram as text has no colours; leave out --colour-by");
    const Labels labels = labelsFor(scene.scheme(), picture.style.labels);
    DiagramContent content = contentOf(picture, simulate(scene, execution));
    content.notes = annotate(scene, {.turns = labels == Labels::turn}, execution);
    return textDiagram(content, scene.region, labels, picture.style.title);
}

}  // namespace whorl
