#pragma once

#include "core/grid/index_scheme.hpp"
#include "raster/colour.hpp"

namespace whorl {

/// The colour of each index of a grid.
using ColourTable = std::vector<Colour>;

/// Throws a UsageError if the palette has too few colours.
ColourTable colourTable(const IndexScheme& scheme, const Palette& palette);

}  // namespace whorl
