#pragma once

#include <string_view>

#include "raster/raster.hpp"
#include "whorl/png.hpp"

namespace whorl {

/// Compresses a raster's rows into one zlib stream, as PNG wants it, and hands that out in pieces, in order.
void deflateRows(const Raster& raster, Compression compression, const Execution& execution,
                 const std::function<void(std::string_view)>& emit);

}  // namespace whorl
