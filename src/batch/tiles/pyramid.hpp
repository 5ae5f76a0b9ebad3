#pragma once

#include <filesystem>

#include "core/grid/storage.hpp"
#include "raster/colour_table.hpp"
#include "system/png_writer.hpp"

namespace whorl {

constexpr std::int64_t tileSide = 512;

/// Writes the levels of a Deep Zoom image into a folder. The deepest has one pixel per cell, and the others
/// are overviews. The folder "cells" gets the indices of each deepest tile as
/// a script, because a page opened from disk may run scripts beside it but not read the pixels of images.
void writePyramid(const ColourGrid& grid, ColourTable colours, const std::filesystem::path& folder,
                  Compression compression, const Execution& execution);

/// The .dzi file.
std::string deepZoomDescriptor(Size size);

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
