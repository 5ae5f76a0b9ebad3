#include "core/overview/viewport.hpp"

#include <cmath>

namespace whorl {

bool isWhole(double number, double factor) { return std::abs(number - std::round(number)) * factor < 1e-3; }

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

Viewport Viewport::aligned() const {
    const double scale = std::round(pixelsPerCell());
    if (scale < 1 || !isWhole(pixelsPerCell(), static_cast<double>(size.width))) return *this;
    const auto shiftFor = [&](double edge) { return std::floor((edge + 0.5) * scale + 0.5) / scale - 0.5 - edge; };
    const Spot by{shiftFor(extent.left), shiftFor(extent.bottom)};
    return {{extent.left + by.x, extent.bottom + by.y, extent.right + by.x, extent.top + by.y}, size};
}

}  // namespace whorl
