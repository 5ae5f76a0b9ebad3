#pragma once

#include "core/overview/viewport.hpp"
#include "jobs/recipe/picture.hpp"
#include "render/raster/png_writer.hpp"

/// Where the simulation meets the raster backend.
namespace whorl {

/// What --fit shows of a region, magnified by a zoom.
Viewport viewportOf(const Region& region, const Fit& fit, double zoom);

/// Plays only as far as the viewport needs, and averages the cells as they stream by.
Image overview(Scene scene, const ColourTable& colours, const Viewport& viewport, const Execution& execution);

/// An overview with the picture's outlines. It has an alpha channel if any view of the scene could need one.
Raster fittedRaster(const Picture& picture, const Scene& scene, const ColourTable& colours, double zoom,
                    const Execution& execution);

PngSettings pngSettings(const Picture& picture);

/// Of what render draws.
Size sizeOf(const Picture& picture);

/// Roughly, for jobs that run side by side.
double memoryToDraw(const Picture& picture);

void render(const Picture& picture, const std::filesystem::path& path, const Execution& execution);
}  // namespace whorl
