#include "print/canvas/canvas.hpp"

#include <numbers>

#include "print/canvas/cairo_handle.hpp"

namespace whorl {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

}  // namespace

Canvas::Canvas(cairo_t* context, Font font, Colour paper, double scale, Execution execution)
    : context_(context), font_(std::move(font)), paper_(paper), scale_(scale), execution_(std::move(execution)) {
    cairo_set_font_face(context_, font_.face());
    cairo_set_font_options(context_, unhinted().get());
}

Canvas& Canvas::line(Spot from, Spot to) { return polyline(std::array{from, to}); }

Canvas& Canvas::polyline(std::span<const Spot> spots) {
    cairo_new_sub_path(context_);
    for (const Spot spot : spots) cairo_line_to(context_, spot.x, spot.y);
    return *this;
}

Canvas& Canvas::polygon(std::span<const Spot> corners) {
    polyline(corners);
    cairo_close_path(context_);
    return *this;
}

Canvas& Canvas::rectangle(const Rect& rect) {
    cairo_rectangle(context_, rect.x, rect.y, rect.width, rect.height);
    return *this;
}

Canvas& Canvas::circle(Spot centre, double radius) {
    arc(centre, radius, 0, 1);
    cairo_close_path(context_);
    return *this;
}

Canvas& Canvas::arc(Spot centre, double radius, double from, double to) {
    cairo_new_sub_path(context_);
    cairo_arc(context_, centre.x, centre.y, radius, from * fullTurn, to * fullTurn);
    return *this;
}

void Canvas::use(Colour colour) {
    cairo_set_source_rgb(context_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

void Canvas::use(const Pen& pen) {
    constexpr std::array caps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
    use(pen.colour);
    // Smaller lettering does not make the lines thinner.
    cairo_set_line_width(context_, std::max(pen.width / std::min(scale_, 1.0), thinnestLine / scale_));
    cairo_set_line_cap(context_, caps.at(static_cast<std::size_t>(pen.ends)));
    cairo_set_line_join(context_, pen.ends == Pen::Ends::round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_dash(context_, pen.dashes.data(), static_cast<int>(pen.dashes.size()), 0);
}

void Canvas::fill(Colour colour) {
    use(colour);
    if (colour.alpha != 0) cairo_fill(context_);
    cairo_new_path(context_);
}

void Canvas::stroke(const Pen& pen) {
    use(pen);
    if (pen.colour.alpha != 0) cairo_stroke(context_);
    cairo_new_path(context_);
}

void Canvas::strokeWithHalo(const Pen& pen, Colour halo) {
    use(Pen{halo, pen.width + 2 * haloWidth, pen.ends});
    cairo_stroke_preserve(context_);
    stroke(pen);
}

void Canvas::fillWithHalo(Colour colour, const Pen& halo) {
    use(halo);
    cairo_stroke_preserve(context_);
    fill(colour);
}

void Canvas::at(Spot origin, const std::function<void()>& draw) {
    cairo_save(context_);
    cairo_translate(context_, origin.x, origin.y);
    draw();
    cairo_restore(context_);
}

void Canvas::scaled(double factor, const std::function<void()>& draw) {
    at({}, [&] {
        cairo_scale(context_, factor, factor);
        scale_ *= factor;
        draw();
        scale_ /= factor;
    });
}

void Canvas::clipped(const std::function<void()>& draw) {
    at({}, [&] {
        cairo_clip(context_);
        draw();
    });
}

}  // namespace whorl
