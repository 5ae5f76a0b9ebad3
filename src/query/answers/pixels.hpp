#pragma once

#include "core/overview/viewport.hpp"
#include "query/options/job.hpp"
#include "raster/raster.hpp"

/// Where the simulation meets the raster backend.
namespace whorl {

/// What --fit shows of a region, magnified by a zoom.
Viewport viewportOf(const Region& region, const Fit& fit, double zoom);

/// Plays only as far as the viewport needs, and averages the cells as they stream by.
Image overview(const Scene& scene, const ColourTable& colours, const Viewport& viewport, const Execution& execution);

/// An overview with the job's outlines. It has an alpha channel if any view of the scene could need one.
Raster fittedRaster(const Render& job, const ColourTable& colours, const Execution& execution);

/// The animation's last frame, without its title.
Render stillOf(const Animation& job);

/// In pixels.
Size sizeOf(const Render& job);

/// Roughly, for jobs that run side by side.
double memoryToDraw(const Job& job);

/// The raster lasts only as long as the call of `write`.
void render(const Render& job, const std::function<void(const Raster&)>& write, const Execution& execution);

}  // namespace whorl
