#pragma once

#include "raster/raster.hpp"

/// Where colours meet the filter of core/overview.
namespace whorl {

std::vector<Light> lightsOf(const ColourTable& colours);

/// Turns an overview's pixels into the colours of an image, which must outlive it. Say whether all cells are opaque.
TakePixels painterOf(Image& image, bool opaque);

/// A raster at another size, in which its cells are so many pixels wide. Enlarging by a whole factor is exact.
Image resampled(const Raster& raster, Size size, double pixelsPerCell);

}  // namespace whorl
