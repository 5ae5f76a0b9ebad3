#pragma once

#include "core/grid/storage.hpp"
#include "raster/colour_table.hpp"

namespace whorl {

struct ViewerText {
    std::string title;
    std::string tilesFolder;
    std::string command;  ///< The page adds a --window to it.
    std::vector<std::string> names;
    Cell firstNumber = 0;
};

/// A page that shows a pyramid, and needs nothing but the tiles beside it.
std::string viewerPage(const ColourGrid& grid, const ColourTable& colours, const ViewerText& text);

}  // namespace whorl
