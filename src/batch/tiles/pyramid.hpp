#pragma once

#include <filesystem>

#include "core/grid/storage.hpp"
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

}  // namespace whorl
