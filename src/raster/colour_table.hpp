#pragma once

#include "core/grid/index_scheme.hpp"
#include "raster/colour.hpp"

namespace whorl {

/// The colour of each index of a grid.
using ColourTable = std::vector<Colour>;

/// Throws a UsageError if the palette has too few colours.
ColourTable colourTable(const IndexScheme& scheme, const Palette& palette);

/// What an index of a grid stands for, in words. The names are the players'.
std::string describeIndex(const IndexScheme& scheme, const std::vector<std::string>& names, int index);

/// A list of the colours and what they stand for.
std::string keyAsHtml(const std::vector<std::pair<std::string, Colour>>& entries);
std::string keyAsHtml(const IndexScheme& scheme, const ColourTable& colours, const std::vector<std::string>& names);

}  // namespace whorl
