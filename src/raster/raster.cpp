#include "raster/raster.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/board/region.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {

Size parseSize(std::string_view text, std::int64_t longest) {
    const std::vector<std::string> sides = split(folded(text), 'x');
    if (sides.size() > 2) throw UsageError(fmt::format("{} is not a size; write it like 30 or 30x20", inQuotes(text)));
    return {parseCount(sides.front(), 1, longest), parseCount(sides.back(), 1, longest)};
}

void checkSize(Size size) {
    if (std::max(size.width, size.height) <= longestSide) return;
    throw UsageError(fmt::format("the picture would be {} x {} pixels, and a side may have at most {}; {}",
                                 grouped(size.width), grouped(size.height), grouped(longestSide),
                                 adviceForLargeFrames));
}

bool isOpaque(const ColourTable& colours) {
    return std::ranges::all_of(colours, [](Colour colour) { return colour.alpha == 255; });
}

PixelFormat PixelFormat::of(const ColourTable& colours) {
    if (colours.size() > 256) return trueColour(isOpaque(colours));
    return {
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(IndexScheme::depthFor(static_cast<int>(colours.size()))))),
        colours};
}

void PixelFormat::fill(std::uint8_t* row, Interval pixels, int index, Colour colour) const {
    if (pixels.empty()) return;
    if (!indexed()) {
        for (std::int64_t pixel = pixels.begin; pixel < pixels.end; ++pixel)
            std::memcpy(row + pixel * (bits / 8), &colour, bits / 8);
        return;
    }
    const unsigned repeated = index * (255 / ((1U << bits) - 1));
    const Interval span{pixels.begin * bits, pixels.end * bits};
    for (std::int64_t byte = span.begin / 8; byte * 8 < span.end; ++byte) {
        const Interval within = span.shifted(-8 * byte).meet({0, 8});
        const unsigned mask = (0xFFU >> within.begin) & ~(0xFFU >> within.end);
        row[byte] = (row[byte] & ~mask) | (repeated & mask);
    }
}

Colour PixelFormat::colourAt(const std::uint8_t* row, std::int64_t pixel) const {
    if (indexed()) return table[indexAt(row, pixel)];
    const std::uint8_t* const at = row + pixel * bits / 8;
    return {at[0], at[1], at[2], bits == 32 ? at[3] : std::uint8_t{255}};
}

void forEachPackedRow(const Raster& raster, const std::function<void(std::int64_t, const std::uint8_t*, bool)>& visit) {
    constexpr std::int64_t bandRows = 64;
    const std::int64_t stride = raster.format.bytesFor(raster.size.width);
    std::vector<std::uint8_t> band(stride * bandRows + Raster::overrun);
    for (std::int64_t y = 0; y < raster.size.height; ++y) {
        if (y % bandRows == 0) raster.draw({y, std::min(y + bandRows, raster.size.height)}, band.data(), stride);
        const std::uint8_t* const bytes = &band[y % bandRows * stride];
        visit(y, bytes, y % bandRows != 0 && std::equal(bytes, bytes + stride, bytes - stride));
    }
}

void forEachRow(const Raster& raster, const std::function<void(std::int64_t, std::span<const Colour>)>& visit) {
    std::vector<Colour> row(raster.size.width);
    forEachPackedRow(raster, [&](std::int64_t y, const std::uint8_t* bytes, bool repeated) {
        for (std::int64_t x = 0; !repeated && x < raster.size.width; ++x) row[x] = raster.format.colourAt(bytes, x);
        visit(y, row);
    });
}

Raster toRaster(Image image, bool withAlpha) {
    const bool opaque = !withAlpha && isOpaque(image.pixels);
    const std::shared_ptr<const Image> held = std::make_shared<const Image>(std::move(image));
    const auto draw = [held, bytes = opaque ? 3 : 4](Interval rows, std::uint8_t* out, std::int64_t stride) {
        const std::int64_t width = held->size.width;
        for (std::int64_t y = rows.begin; y < rows.end; ++y, out += stride) {
            const Colour* const row = &held->pixels[y * width];
            for (std::int64_t x = 0; x < width; ++x) std::memcpy(out + x * bytes, row + x, sizeof(Colour));
        }
    };
    return {held->size, PixelFormat::trueColour(opaque), draw, false, true};
}

}  // namespace whorl
