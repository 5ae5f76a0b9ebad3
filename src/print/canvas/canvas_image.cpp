// How a raster gets onto a page.
#include <cmath>

#include "core/support/progress.hpp"
#include "print/canvas/cairo_handle.hpp"
#include "print/canvas/canvas.hpp"
#include "raster/raster.hpp"

namespace whorl {
namespace {

/// Some viewers blur an embedded image whatever it asks for. With 600 pixels to the inch, that does not show.
constexpr double sharpPixelsPerPoint = 600.0 / 72;
constexpr std::int64_t mostEnlargedSide = 8000;
/// Readers built on libxml2 refuse an attribute of 10 MB, and a noisy pixel takes over five bytes in one.
constexpr std::int64_t mostPixelsInSvgImage = 1'200'000;

/// Browsers reduce an image by halving it. Halving an odd side turns a checkerboard into large blots.
constexpr std::int64_t svgSideMultiple = 32;

std::uint32_t premultiplied(Colour colour) {
    const auto scaled = [&](unsigned level) { return (level * colour.alpha + 127) / 255; };
    return unsigned{colour.alpha} << 24 | scaled(colour.red) << 16 | scaled(colour.green) << 8 | scaled(colour.blue);
}

/// Some rows of a raster, each pixel as a square of pixels. From `firstSpare` on, only opaque ones are drawn.
/// The last column and row are repeated until the sides are multiples of a number.
Surface surfaceOf(const Raster& raster, Interval rows, std::int64_t firstSpare, std::int64_t factor,
                  std::int64_t multiple, std::optional<Colour> beneath) {
    constexpr double bytesPerPixel = 12;  // with Cairo's own copies
    const Size size{ceilDiv(raster.size.width * factor, multiple) * multiple,
                    ceilDiv(rows.size() * factor, multiple) * multiple};
    requireMemory(bytesPerPixel * static_cast<double>(size.width * size.height), "the image in the diagram",
                  "lower the resolution or the width");
    Surface surface(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(size.width), static_cast<int>(size.height)));
    check(cairo_surface_status(surface.get()));
    cairo_surface_flush(surface.get());
    const auto drawRows = [&](Interval part, std::uint8_t* out, std::int64_t stride) {
        raster.draw(part.shifted(rows.begin), out, stride);
    };
    forEachRow({{raster.size.width, rows.size()}, raster.format, drawRows},
               [&](std::int64_t y, std::span<const Colour> row) {
                   std::uint32_t* const first = rowOf(surface, y * factor);
                   std::uint32_t* out = first;
                   for (Colour colour : row) {
                       if (colour.alpha != 255 && beneath) colour = blend(*beneath, colour, colour.alpha / 255.0);
                       if (colour.alpha != 255 && rows.begin + y >= firstSpare) colour = transparent;
                       out = std::fill_n(out, factor, premultiplied(colour));
                   }
                   std::fill(out, first + size.width, out[-1]);
                   const std::int64_t end = y + 1 == rows.size() ? size.height : (y + 1) * factor;
                   for (std::int64_t copy = y * factor + 1; copy < end; ++copy)
                       std::copy_n(first, size.width, rowOf(surface, copy));
               });
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

/// Puts the top left part of a surface in a place.
void paint(cairo_t* context, const Surface& surface, Size part, const Rect& place) {
    const double width = static_cast<double>(part.width);
    const double height = static_cast<double>(part.height);
    cairo_save(context);
    cairo_translate(context, place.x, place.y);
    cairo_scale(context, place.width / width, place.height / height);
    cairo_set_source_surface(context, surface.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(context), CAIRO_FILTER_NEAREST);
    cairo_rectangle(context, 0, 0, width, height);
    cairo_clip(context);
    cairo_paint(context);
    cairo_restore(context);
}

/// Cairo's own filters make false patterns, so it gets exactly the pixels of the page.
void paintOnPixels(cairo_t* context, const Raster& raster, Rect place) {
    cairo_user_to_device(context, &place.x, &place.y);
    cairo_user_to_device_distance(context, &place.width, &place.height);
    const Size size{std::max(std::llround(place.width), 1LL), std::max(std::llround(place.height), 1LL)};
    const bool fits = std::abs(raster.size.width - size.width) <= 1 && std::abs(raster.size.height - size.height) <= 1;
    const Raster pixels = raster.filtered && fits
                              ? raster
                              : toRaster(resampled(raster, size, place.width / static_cast<double>(raster.size.width)));
    const double width = static_cast<double>(pixels.size.width);
    const double height = static_cast<double>(pixels.size.height);
    cairo_save(context);
    cairo_identity_matrix(context);
    paint(context, surfaceOf(pixels, {0, pixels.size.height}, unbounded, 1, 1, {}), pixels.size,
          {std::round(place.centre().x - width / 2), std::round(place.centre().y - height / 2), width, height});
    cairo_restore(context);
}

}  // namespace

void Canvas::image(const Raster& raster, const Rect& place) {
    const cairo_surface_type_t target = cairo_surface_get_type(cairo_get_target(context_));
    if (target == CAIRO_SURFACE_TYPE_IMAGE) return paintOnPixels(context_, raster, place);

    const auto [width, height] = raster.size;
    const std::int64_t sharp = std::llround(std::ceil(place.width * sharpPixelsPerPoint / static_cast<double>(width)));
    const std::int64_t factor =
        raster.filtered ? 1 : std::max<std::int64_t>(std::min(sharp, mostEnlargedSide / std::max(width, height)), 1);
    // PostScript has no transparency. Cairo would turn the image and all the lines over it into coarse pixels.
    const std::optional<Colour> beneath = target == CAIRO_SURFACE_TYPE_PS ? std::optional(paper_) : std::nullopt;
    // Each band reaches under the next, or viewers would show a hairline between them.
    const bool svg = target == CAIRO_SURFACE_TYPE_SVG;
    const std::int64_t multiple = svg ? svgSideMultiple : 1;
    const std::int64_t bandRows =
        svg ? std::max<std::int64_t>(mostPixelsInSvgImage / (width * factor * multiple), 1) * multiple : height;
    const std::int64_t spareRows = std::min(height / 200 + 1, bandRows / 6);
    const double rowHeight = place.height / static_cast<double>(height);
    for (std::int64_t top = 0; top < height; top += bandRows) {
        const Interval rows{top, std::min(top + bandRows + spareRows, height)};
        paint(context_, surfaceOf(raster, rows, top + bandRows, factor, multiple, beneath),
              {width * factor, rows.size() * factor},
              {place.x, place.y + static_cast<double>(top) * rowHeight, place.width,
               static_cast<double>(rows.size()) * rowHeight});
    }
}

}  // namespace whorl
