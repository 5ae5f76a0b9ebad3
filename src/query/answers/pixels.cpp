#include "query/answers/pixels.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/grid/painter.hpp"
#include "core/overview/filter.hpp"
#include "core/simulation/overview.hpp"
#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "raster/grid_raster.hpp"
#include "raster/raster.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// Pillow refuses more, and ImageMagick and browsers give up around here.
constexpr std::int64_t mostReadablePixels = 178'000'000;

/// From this many pixels a hexagon shows its shape.
constexpr double largeHexagon = 4;

/// Drawn finely and then reduced.
Image largeHexagons(Scene scene, ColourTable colours, const Viewport& viewport, const Execution& execution) {
    constexpr std::int64_t fineness = 4;
    scene.region = scene.region.within(Filter(scene.region, viewport).cellsNeeded());
    const ColourGrid grid = simulate(scene, execution);
    colours.resize(grid.indices());
    colours.push_back(transparent);
    const Size fine{viewport.size.width * fineness, viewport.size.height * fineness};
    return resampled(hexRaster(grid, colours, {viewport.extent, fine}), viewport.size, viewport.pixelsPerCell());
}

double bytesOf(Size size) { return static_cast<double>(size.width * size.height) * sizeof(Colour); }

}  // namespace

Viewport viewportOf(const Region& region, const Fit& fit, double zoom) {
    Viewport viewport = fit.crops ? Viewport::cropping(extentOf(region), fit.size)
                                  : Viewport::fitting(extentOf(region), fit.size.width);
    const auto aligned = [&] { return region.board().shape().formsColumns() ? viewport.aligned() : viewport; };
    if (zoom == 1) return aligned();
    Extent& extent = viewport.extent;
    if (std::max(extent.width(), extent.height()) < zoom) throw UsageError("that zoom would show less than one cell");
    const bool cornered = region.board().cornered();
    Spot fixed = cornered ? Spot{-0.5, -0.5} : Spot{};
    if (region.windowed) fixed = {(extent.left + extent.right) / 2, (extent.bottom + extent.top) / 2};
    extent = {std::lerp(fixed.x, extent.left, 1 / zoom), std::lerp(fixed.y, extent.bottom, 1 / zoom),
              std::lerp(fixed.x, extent.right, 1 / zoom), std::lerp(fixed.y, extent.top, 1 / zoom)};
    return aligned();
}

Image overview(const Scene& scene, const ColourTable& colours, const Viewport& viewport, const Execution& execution) {
    requireMemory(bytesOf(viewport.size), "the overview", "ask for fewer pixels");
    if (!scene.region.board().shape().formsColumns() && viewport.pixelsPerCell() > largeHexagon)
        return largeHexagons(scene, colours, viewport, execution);
    Image image(viewport.size);
    overview(scene, viewport, lightsOf(colours), painterOf(image, isOpaque(colours)), execution);
    return image;
}

Raster fittedRaster(const Render& job, const ColourTable& colours, const Execution& execution) {
    const Scene scene = sceneOf(job.subject);
    const Region& region = scene.region;
    const Viewport viewport = viewportOf(region, *job.fit, job.zoom);
    const bool withAlpha = !region.fillsBounds() || !region.board().shape().formsColumns() || !isOpaque(colours);
    return outlined(toRaster(overview(scene, colours, viewport, execution), withAlpha), region.board(), viewport,
                    {job.subject.outlines, region});
}

Size sizeOf(const Render& job) {
    const Region region = sceneOf(job.subject).region;
    return job.fit ? viewportOf(region, *job.fit, 1).size : scaledSize(region, job.scale);
}

double memoryToDraw(const Job& job) {
    constexpr double overhead = 200e6;  // live shells, bands, and a page's images
    const Render* const render = partOf<Render>(job);
    if (render == nullptr) return overhead;
    const Scene scene = sceneOf(render->subject);
    return overhead + (render->fit ? bytesOf(sizeOf(*render)) : Painter::bytesFor(scene.region, scene.scheme()));
}

Render stillOf(const Animation& job) { return {.subject = job.subject, .fit = job.size, .png = job.png}; }

void render(const Render& job, const std::function<void(const Raster&)>& write, const Execution& execution) {
    const Scene scene = sceneOf(job.subject);
    const Size size = sizeOf(job);
    checkSize(size);
    if (!job.fit) Painter::requireRoom(scene.region, scene.scheme());
    if (size.width * size.height > mostReadablePixels) {
        note(execution, fmt::format("{} x {} pixels are more than most programs open; consider {} overview, or tiles",
                                    grouped(size.width), grouped(size.height), job.fit ? "a smaller" : "an"));
    }

    const std::optional<ColourGrid> grid = job.fit ? std::nullopt : std::optional(simulate(scene, execution));
    const IndexScheme scheme = grid ? grid->storage().scheme : measuredScheme(scene, execution);
    const ColourTable colours = coloursOf(job.subject, scheme);
    write(grid ? gridRaster(*grid, colours, job.scale, job.subject.outlines) : fittedRaster(job, colours, execution));
    if (scheme.openEnded) {
        note(execution, fmt::format("the values run from 0 ({}) to {} ({}); a diagram shows them with a legend",
                                    toText(colours.front()), scheme.indices - 1, toText(colours.back())));
    }
}

}  // namespace whorl
