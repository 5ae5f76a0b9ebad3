#pragma once

#include "raster/colour_table.hpp"

namespace whorl {

/// What an index of a grid stands for, in words. The names are the players'.
std::string describeIndex(const IndexScheme& scheme, const std::vector<std::string>& names, int index);

/// A list of the colours and what they stand for.
std::string keyAsHtml(const std::vector<std::pair<std::string, Colour>>& entries);
std::string keyAsHtml(const IndexScheme& scheme, const ColourTable& colours, const std::vector<std::string>& names);

}  // namespace whorl
