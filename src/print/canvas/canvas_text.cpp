// How text gets onto a page: numbers straight from the font, words through Pango, or all of it left to LaTeX.
#include <fmt/format.h>

#include <numbers>

#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "print/canvas/cairo_handle.hpp"
#include "print/canvas/canvas.hpp"

namespace whorl {
namespace {

void addGlyphs(std::vector<cairo_glyph_t>& glyphs, const Numeral& numeral, Spot foot, double size, double shareBefore) {
    for (const auto& [index, start] : numeral.glyphs)
        glyphs.push_back({index, foot.x + (start - shareBefore * numeral.width) * size, foot.y});
}

void showGlyphs(cairo_t* context, const std::vector<cairo_glyph_t>& glyphs, double size) {
    cairo_set_font_size(context, size);
    cairo_show_glyphs(context, glyphs.data(), static_cast<int>(glyphs.size()));
}

}  // namespace

void Canvas::text(const std::string& words, Spot anchor, double size, Colour colour, Align align) {
    const Lines lines = font_.lines(words, size);
    text(lines, {anchor.x, anchor.y - lines.leading() / 2}, colour, align);
}

void Canvas::text(const Lines& lines, Spot top, Colour colour, Align align, std::optional<Colour> backing) {
    const double shareBefore = static_cast<int>(align) / 2.0;
    const Spot middle{top.x, top.y + lines.leading() / 2};
    if (font_.leavesToLatex(lines.text)) return leaveToLatex({lines, middle, colour, align, backing});
    if (font_.standsInForLatex())
        note(execution_,
             fmt::format("pdflatex lacks a character of {}, so that text is in the PDF", inQuotes(lines.text)));
    if (backing) {
        const double padding = Lines::padding * lines.size;
        rectangle({top.x - shareBefore * lines.width - padding, top.y, lines.width + 2 * padding, lines.height()})
            .fill(*backing);
    }
    // As outlines, the letters on a PNG escape the user's settings for the screen.
    show(lines, middle, colour, shareBefore,
         cairo_surface_get_type(cairo_get_target(context_)) == CAIRO_SURFACE_TYPE_IMAGE);
}

void Canvas::texts(std::span<const std::pair<std::string, Spot>> items, double size, Colour colour) {
    std::vector<cairo_glyph_t> glyphs;
    for (const auto& [words, centre] : items) {
        if (const std::optional<Numeral> numeral = font_.numeral(words); numeral && !font_.standsInForLatex()) {
            addGlyphs(glyphs, *numeral, {centre.x, centre.y + font_.digitHeight(size) / 2}, size, 0.5);
        } else {
            text(words, centre, size, colour);
        }
    }
    use(colour);
    showGlyphs(context_, glyphs, size);
}

void Canvas::pictogram(const std::string& character, Spot centre, double size, Colour colour) {
    if (font_.standsInForLatex()) return show(font_.lines(character, size), centre, colour, 0.5, true);
    text(character, centre, size, colour);
}

void Canvas::show(const Lines& lines, Spot middle, Colour colour, double shareBefore, bool asOutlines) {
    const double baseline = middle.y + font_.digitHeight(lines.size) / 2;
    use(colour);
    if (const std::optional<Numeral> numeral = font_.numeral(lines.text); numeral && lines.count <= 1) {
        std::vector<cairo_glyph_t> glyphs;
        addGlyphs(glyphs, *numeral, {middle.x, baseline}, lines.size, shareBefore);
        showGlyphs(context_, glyphs, lines.size);
    } else {
        at({middle.x, baseline}, [&] {
            cairo_scale(context_, lines.size, lines.size);
            pango::show(context_, font_.passage(lines.text, lines.room / lines.size), lines.leading() / lines.size,
                        shareBefore, asOutlines);
        });
    }
}

void Canvas::leaveToLatex(Lettering lettering) {
    constexpr std::size_t mostLettering = 20'000;  // a page with many more exhausts TeX's memory
    if (lettering.lines.count == 0) return;
    if (lettering_.size() == mostLettering)
        throw UsageError(fmt::format("LaTeX can set at most {} in a figure", counted(mostLettering, "label")));
    Spot across{1, 0};
    cairo_user_to_device(context_, &lettering.anchor.x, &lettering.anchor.y);
    cairo_user_to_device_distance(context_, &across.x, &across.y);
    lettering.scale = std::hypot(across.x, across.y);
    lettering.upright = std::abs(across.y) > std::abs(across.x);
    lettering_.push_back(std::move(lettering));
}

void Canvas::uprightText(const std::string& words, Spot anchor, double size, Colour colour) {
    at(anchor, [&] {
        cairo_rotate(context_, -std::numbers::pi / 2);
        text(words, {}, size, colour);
    });
}

}  // namespace whorl
