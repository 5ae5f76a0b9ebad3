#pragma once

#include "query/options/job.hpp"
#include "raster/raster.hpp"

namespace whorl {

/// The picture's title as a strip to stand above frames of that size. It has no rows if there is no title.
Image bannerOf(const Animation& job, Size frame);

/// The banner, and under it a frame of the same width in true colour.
Raster underBanner(const Image& banner, Raster frame);

}  // namespace whorl
