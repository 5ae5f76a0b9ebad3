#include "render/vector/canvas.hpp"

#include <numbers>

#include "render/vector/cairo_handle.hpp"

namespace whorl {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

}  // namespace

Canvas::Canvas(cairo_t* context, Font font, Colour paper) : context_(context), font_(std::move(font)), paper_(paper) {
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
    cairo_set_line_width(context_, pen.width);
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
    use(Pen{halo, 1.9 * pen.width, pen.ends});
    cairo_stroke_preserve(context_);
    stroke(pen);
}

void Canvas::text(const std::string& words, Spot anchor, double size, Colour colour, Align align) {
    const double before = font_.width(words, size) * static_cast<int>(align) / 2;
    use(colour);
    cairo_set_font_size(context_, size);
    cairo_move_to(context_, anchor.x - before, anchor.y + font_.digitHeight(size) / 2);
    cairo_show_text(context_, words.c_str());
    cairo_new_path(context_);
}

void Canvas::uprightText(const std::string& words, Spot anchor, double size, Colour colour) {
    at(anchor, [&] {
        cairo_rotate(context_, -fullTurn / 4);
        text(words, {}, size, colour);
    });
}

void Canvas::at(Spot origin, const std::function<void()>& draw) {
    cairo_save(context_);
    cairo_translate(context_, origin.x, origin.y);
    draw();
    cairo_restore(context_);
}

void Canvas::clippedTo(const Rect& rect, const std::function<void()>& draw) {
    at({}, [&] {
        rectangle(rect);
        cairo_clip(context_);
        draw();
    });
}

}  // namespace whorl
