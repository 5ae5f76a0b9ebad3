// How a raster gets onto a page.
#include "core/support/machine.hpp"
#include "render/vector/cairo_handle.hpp"
#include "render/vector/canvas.hpp"

namespace whorl {
namespace {

std::uint32_t premultiplied(Colour colour) {
    const auto scaled = [&](unsigned level) { return (level * colour.alpha + 127) / 255; };
    return unsigned{colour.alpha} << 24 | scaled(colour.red) << 16 | scaled(colour.green) << 8 | scaled(colour.blue);
}

Surface surfaceOf(const Raster& raster, std::optional<Colour> beneath) {
    constexpr double bytesPerPixel = 12;  // with Cairo's own copies
    requireMemory(bytesPerPixel * static_cast<double>(raster.size.width * raster.size.height),
                  "the image in the diagram", "lower --dpi or --width");
    Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(raster.size.width),
                                               static_cast<int>(raster.size.height)));
    check(cairo_surface_status(surface.get()));
    cairo_surface_flush(surface.get());
    forEachRow(raster, [&](std::int64_t y, std::span<const Colour> row) {
        std::ranges::transform(row, rowOf(surface, y), [&](Colour colour) {
            return premultiplied(beneath && colour.alpha != 255 ? blend(*beneath, colour, colour.alpha / 255.0)
                                                                : colour);
        });
    });
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

}  // namespace

void Canvas::image(const Raster& raster, const Rect& place) {
    const cairo_surface_type_t target = cairo_surface_get_type(cairo_get_target(context_));
    // PostScript has no transparency. Cairo would turn the image and all the lines over it into coarse pixels.
    const Surface surface = surfaceOf(raster, target == CAIRO_SURFACE_TYPE_PS ? std::optional(paper_) : std::nullopt);
    const Rect pixels{0, 0, static_cast<double>(raster.size.width), static_cast<double>(raster.size.height)};
    at({place.x, place.y}, [&] {
        cairo_scale(context_, place.width / pixels.width, place.height / pixels.height);
        cairo_set_source_surface(context_, surface.get(), 0, 0);
        // In a vector file this only tells the viewer not to blur. On pixels it must average.
        const bool onPixels = target == CAIRO_SURFACE_TYPE_IMAGE;
        cairo_pattern_set_filter(cairo_get_source(context_), onPixels ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
        if (onPixels) cairo_pattern_set_extend(cairo_get_source(context_), CAIRO_EXTEND_PAD);
        clippedTo(pixels, [&] { cairo_paint(context_); });
    });
}

}  // namespace whorl
