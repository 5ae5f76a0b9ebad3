#pragma once

#include <functional>
#include <span>

#include "core/support/numbers.hpp"
#include "raster/colour_table.hpp"
#include "whorl/size.hpp"

namespace whorl {

/// The longest side of a PNG that whorl writes. Readers built on libpng stop here by default.
constexpr std::int64_t longestSide = 1'000'000;

/// "1920x1080", or one number for a square.
Size parseSize(std::string_view text, std::int64_t longest);

/// Throws a UsageError if a picture would be too long on a side.
void checkSize(Size size);

/// How pixels are stored, as in PNG.
struct PixelFormat {
    int bits = 32;  ///< 1, 2, 4 or 8 with a table; 24 for RGB; 32 for RGBA.
    ColourTable table;

    /// Indexed, at the smallest depth, if there are at most 256 colours.
    static PixelFormat of(const ColourTable& colours);
    static PixelFormat trueColour(bool opaque) { return {opaque ? 24 : 32, {}}; }

    [[nodiscard]] bool indexed() const { return bits <= 8; }
    [[nodiscard]] std::int64_t bytesFor(std::int64_t pixels) const { return (pixels * bits + 7) / 8; }
    /// Sets some pixels of a row to the index or, without a table, to the colour.
    void fill(std::uint8_t* row, Interval pixels, int index, Colour colour) const;
    [[nodiscard]] unsigned indexAt(const std::uint8_t* row, std::int64_t pixel) const {
        return row[pixel * bits >> 3] >> (8 - bits - (pixel * bits & 7)) & ((1U << bits) - 1);
    }
    [[nodiscard]] Colour colourAt(const std::uint8_t* row, std::int64_t pixel) const;
};

bool isOpaque(const ColourTable& colours);

/// A picture that is drawn on demand, a band of rows at a time, so that it is never held whole.
struct Raster {
    /// Drawing may write this many bytes past the end of a row, so rows are drawn in order.
    static constexpr std::int64_t overrun = 512;

    Size size;
    PixelFormat format;
    /// Row 0 is the top one. Safe to call from several threads at once.
    std::function<void(Interval rows, std::uint8_t* out, std::int64_t stride)> draw;
    bool repeatsRows = false;  ///< A hint for compression.
    bool filtered = false;     ///< Whether its pixels are means of cells, and not the cells themselves.
};

/// A picture of filtered pixels that is held whole.
struct Image {
    Size size;
    std::vector<Colour> pixels;

    explicit Image(Size wanted) : size(wanted), pixels(size.width * size.height, transparent) {}

    [[nodiscard]] Colour& at(std::int64_t x, std::int64_t y) { return pixels[y * size.width + x]; }
    [[nodiscard]] Colour at(std::int64_t x, std::int64_t y) const { return pixels[y * size.width + x]; }
};

/// With an alpha channel only if it needs one, or if it is asked for.
Raster toRaster(Image image, bool withAlpha = false);

/// Visits the rows from the top, and says of some that they repeat the one before.
void forEachPackedRow(const Raster& raster,
                      const std::function<void(std::int64_t y, const std::uint8_t* row, bool repeated)>& visit);
void forEachRow(const Raster& raster, const std::function<void(std::int64_t y, std::span<const Colour> row)>& visit);

// Where colours meet the filter of core/overview.

std::vector<Light> lightsOf(const ColourTable& colours);

/// Turns an overview's pixels into the colours of an image, which must outlive it. Say whether all cells are opaque.
TakePixels painterOf(Image& image, bool opaque);

/// A raster at another size, in which its cells are so many pixels wide. Enlarging by a whole factor is exact.
Image resampled(const Raster& raster, Size size, double pixelsPerCell);

}  // namespace whorl
