#pragma once

#include "core/grid/layout.hpp"
#include "whorl/size.hpp"

namespace whorl {

/// Whether a number is whole but for rounding, even after its error is multiplied by a factor.
bool isWhole(double number, double factor);

/// The part of the board that a raster shows.
struct Viewport {
    Extent extent;
    Size size;

    /// The whole extent, with so many pixels on its longer side.
    static Viewport fitting(const Extent& extent, std::int64_t pixels);
    /// The largest part in the middle of the extent that has the shape of the size.
    static Viewport cropping(const Extent& extent, Size size);

    /// If square cells are a whole number of pixels wide, moved by up to half a pixel so that their edges meet.
    [[nodiscard]] Viewport aligned() const;

    [[nodiscard]] double pixelsPerCell() const { return static_cast<double>(size.width) / extent.width(); }
    /// Pixel (i, j) covers i to i + 1 and j to j + 1, from the top left.
    [[nodiscard]] Spot toPixels(Spot spot) const {
        return {(spot.x - extent.left) * pixelsPerCell(),
                (extent.top - spot.y) * static_cast<double>(size.height) / extent.height()};
    }
    [[nodiscard]] Spot fromPixels(Spot pixel) const {
        return {extent.left + pixel.x * extent.width() / static_cast<double>(size.width),
                extent.top - pixel.y * extent.height() / static_cast<double>(size.height)};
    }
};

}  // namespace whorl
