#pragma once

#include "raster/png_writer.hpp"
#include "raster/viewport.hpp"
#include "recipe/picture.hpp"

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

/// Roughly, for jobs that run side by side.
double memoryToDraw(const Picture& picture);

void render(const Picture& picture, const std::filesystem::path& path, const Execution& execution);
void renderTiles(const Picture& picture, const std::filesystem::path& path, const Execution& execution);

/// What render would be told to draw an animation's last frame.
Recipe stillOf(const Picture& picture);
void animate(const Picture& picture, const std::filesystem::path& path, const Execution& execution);
/// As frame-0001.png and so on, each with its own recipe. Later frames that an earlier run left are removed.
void animateToFrames(const Picture& picture, const std::filesystem::path& folder, const Execution& execution);

}  // namespace whorl
