#pragma once

#include <cairo.h>

#include <cstdint>
#include <memory>
#include <new>
#include <string>

#include "whorl/error.hpp"

namespace whorl {

template <auto destroy>
struct Destroyer {
    template <typename Object>
    void operator()(Object* object) const {
        destroy(object);
    }
};

/// Owns an object of a C library.
template <typename Object, auto destroy>
using Handle = std::unique_ptr<Object, Destroyer<destroy>>;

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;

inline void check(cairo_status_t status) {
    if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
    if (status != CAIRO_STATUS_SUCCESS) throw Error(std::string("Cairo: ").append(cairo_status_to_string(status)));
}

/// A row of an image surface in the format ARGB32. Flush the surface first.
inline std::uint32_t* rowOf(const Surface& surface, std::int64_t y) {
    return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()) +
                                            y * cairo_image_surface_get_stride(surface.get()));
}

/// Hinting would make text measure differently at each size and in each format.
inline Handle<cairo_font_options_t, cairo_font_options_destroy> unhinted() {
    Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    return options;
}

}  // namespace whorl
