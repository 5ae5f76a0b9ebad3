#pragma once

#include "core/grid/storage.hpp"
#include "core/overview/viewport.hpp"
#include "raster/raster.hpp"
#include "whorl/png.hpp"

namespace whorl {

constexpr std::int64_t largestScale = 1000;

/// The size of a region's picture at a scale. Throws a UsageError if that is out of bounds.
Size scaledSize(const Region& region, std::int64_t scale);

/// Every cell as scale x scale pixels or, on the hex board above scale 1, as a hexagon that wide.
Raster gridRaster(const ColourGrid& grid, ColourTable colours, std::int64_t scale, const Outlines& outlines);

/// One pixel per cell, for a part that starts a whole number of blocks from the grid's left edge.
/// The colours must include the one for outside, if there is such a place.
Raster partRaster(const ColourGrid& grid, const ColourTable& colours, const Window& part);

/// Hexagons as seen through any viewport, each pixel in the colour of the cell under its centre.
/// The colours must include the one for outside.
Raster hexRaster(const ColourGrid& grid, const ColourTable& colours, const Viewport& viewport);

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
