#include "core/overview/viewport.hpp"

#include <cmath>

namespace whorl {

Viewport Viewport::fitting(const Extent& extent, std::int64_t pixels) {
    const double scale = static_cast<double>(pixels) / std::max(extent.width(), extent.height());
    return {
        extent,
        {std::max(std::llround(extent.width() * scale), 1LL), std::max(std::llround(extent.height() * scale), 1LL)}};
}

Viewport Viewport::cropping(const Extent& extent, Size size) {
    const double shape = static_cast<double>(size.width) / static_cast<double>(size.height);
    const double sides = std::max(extent.width() - extent.height() * shape, 0.0) / 2;
    const double ends = std::max(extent.height() - extent.width() / shape, 0.0) / 2;
    return {{extent.left + sides, extent.bottom + ends, extent.right - sides, extent.top - ends}, size};
}

}  // namespace whorl
