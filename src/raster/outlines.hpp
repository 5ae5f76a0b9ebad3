#pragma once

#include "core/overview/viewport.hpp"
#include "raster/raster.hpp"
#include "whorl/png.hpp"

namespace whorl {

/// Shell outlines as lines on a raster.
struct OutlinePen {
    std::vector<Shell> shells;
    Colour colour;
    int index = 0;  ///< Of the colour, if the raster has a table.

    OutlinePen(const Outlines& outlines, const Region& region);
};

/// The same raster with the outlines drawn along the edges between cells.
Raster outlined(Raster raster, const Board& board, const Viewport& viewport, const OutlinePen& pen);

}  // namespace whorl
