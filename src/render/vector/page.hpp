#pragma once

#include "render/raster/png_writer.hpp"
#include "render/vector/figure.hpp"

namespace whorl {

/// A figure that is ready to be written. The page is cropped to it.
struct Page {
    Figure figure;
    Stationery stationery;
    std::string title = {};  ///< For screen readers; it is not drawn.
    bool opaque = false;     ///< Whether to paint the paper.
};

constexpr double defaultDpi = 300;

/// The format is "pdf", "svg", "eps" or "png". The comment goes into all of them, and must hold no markup,
/// brackets or backslashes. The same page always gives the same bytes.
void writePage(const Page& page, std::string_view format, OutputFile& file, const PngSettings& settings,
               const Execution& execution);

}  // namespace whorl
