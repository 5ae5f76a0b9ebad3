// Fontconfig answers every request with some font, and Pango draws a character that no font has as a box.
// Neither belongs in a figure for print, so both are errors here.
#include "print/canvas/font.hpp"

#include <cairo-ft.h>
#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <utf8.h>

#include <map>
#include <span>

#include "core/support/text.hpp"
#include "print/canvas/cairo_handle.hpp"
#include "text/escape.hpp"
#include "text/latex.hpp"
#include "text/maths.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double measuringSize = 1000;
constexpr std::string_view numerals = "0123456789 ,.%+-\u2212";
constexpr const char* usualFamily = "DejaVu Sans";

using Pattern = Handle<FcPattern, FcPatternDestroy>;

const FcChar8* bytesOf(const std::string& text) { return reinterpret_cast<const FcChar8*>(text.c_str()); }

Pattern bestMatch(const std::string& family) {
    const Pattern wanted(FcPatternCreate());
    FcPatternAddString(wanted.get(), FC_FAMILY, bytesOf(family));
    FcPatternAddBool(wanted.get(), FC_OUTLINE, FcTrue);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    Pattern match(FcFontMatch(nullptr, wanted.get(), &result));
    FcBool outline = FcFalse;
    if (!match || FcPatternGetBool(match.get(), FC_OUTLINE, 0, &outline) != FcResultMatch || outline == FcFalse) {
        throw Error("no font is installed; install one, such as Debian's fonts-dejavu-core");
    }
    return match;
}

void requireFamily(const Pattern& match, const std::string& family) {
    const std::string wanted = folded(family);
    if (wanted.empty() || wanted == "serif" || wanted == "sans-serif" || wanted == "sans" || wanted == "monospace")
        return;
    std::vector<std::string> names;
    FcChar8* name = nullptr;
    for (int i = 0; FcPatternGetString(match.get(), FC_FAMILY, i, &name) == FcResultMatch; ++i) {
        if (folded(names.emplace_back(reinterpret_cast<const char*>(name))) == wanted) return;
    }
    throw UsageError(fmt::format("the font {} is not installed; the nearest is {}, and 'fc-list : family' shows all",
                                 inQuotes(family), joined(names, " or ")));
}

}  // namespace

struct Font::Loaded {
    std::string family;
    Handle<cairo_font_face_t, cairo_font_face_destroy> face;
    std::map<char32_t, std::pair<unsigned long, double>> numerals;  // each one's glyph and width
    double digitHeight = 0;
};

Font::Font(const std::string& family, const std::string& sample) {
    Loaded loaded;
    loaded.family = family.empty() ? usualFamily : family;
    const Pattern match = bestMatch(loaded.family);
    requireFamily(match, family);
    // The user's settings for the screen would win over these options.
    for (const char* const setting :
         {FC_ANTIALIAS, FC_AUTOHINT, FC_EMBEDDED_BITMAP, FC_HINTING, FC_HINT_STYLE, FC_RGBA})
        FcPatternDel(match.get(), setting);
    cairo_ft_font_options_substitute(unhinted().get(), match.get());
    loaded.face.reset(cairo_ft_font_face_create_for_pattern(match.get()));
    cairo_matrix_t size;
    cairo_matrix_t identity;
    cairo_matrix_init_scale(&size, measuringSize, measuringSize);
    cairo_matrix_init_identity(&identity);
    const Handle<cairo_scaled_font_t, cairo_scaled_font_destroy> measuring(
        cairo_scaled_font_create(loaded.face.get(), &size, &identity, unhinted().get()));
    cairo_glyph_t* glyphs = nullptr;
    int count = 0;
    check(cairo_scaled_font_text_to_glyphs(measuring.get(), 0, 0, numerals.data(), -1, &glyphs, &count, nullptr,
                                           nullptr, nullptr));
    const Handle<cairo_glyph_t, cairo_glyph_free> owned(glyphs);
    cairo_text_extents_t extents;
    std::string_view::iterator next = numerals.begin();
    for (const cairo_glyph_t& glyph : std::span(glyphs, count)) {
        const char32_t character = utf8::next(next, numerals.end());
        cairo_scaled_font_glyph_extents(measuring.get(), &glyph, 1, &extents);
        if (glyph.index != 0) loaded.numerals[character] = {glyph.index, extents.x_advance / measuringSize};
        if (character == '1') loaded.digitHeight = extents.height / measuringSize;
    }
    loaded_ = std::make_shared<const Loaded>(std::move(loaded));
    require(sample);
}

Font Font::standingInForLatex() const {
    Font standIn = *this;
    standIn.standsIn_ = true;
    return standIn;
}

bool Font::leavesToLatex(const std::string& text) const { return standsIn_ && latex::lackingIn(text).empty(); }

std::optional<Numeral> Font::numeral(const std::string& text) const {
    if (!utf8::is_valid(text.begin(), text.end())) return std::nullopt;
    Numeral result;
    result.glyphs.reserve(text.size());
    for (std::string::const_iterator next = text.begin(); next != text.end();) {
        const auto found = loaded_->numerals.find(utf8::next(next, text.end()));
        if (found == loaded_->numerals.end()) return std::nullopt;
        result.glyphs.emplace_back(found->second.first, result.width);
        result.width += found->second.second;
    }
    return result;
}

pango::Passage Font::passage(const std::string& text, double room) const {
    // With ligatures, a search of the PDF for "first" would fail.
    return {loaded_->family,
            fmt::format(R"(<span font_features="liga=0">{}</span>)", markupOf(text, leavesToLatex(text))), room};
}

Lines Font::lines(const std::string& text, double size, double room) const {
    if (text.empty()) return {text, size, room};
    if (const std::optional<Numeral> digits = numeral(text); digits && digits->width * size <= room)
        return {text, size, room, digits->width * size, 1};
    requirePlainText(text);
    if (standsIn_) latexOf(text);
    const pango::Measure measure = pango::measure(passage(text, room / size));
    if (!measure.printable && !leavesToLatex(text))
        throw UsageError(fmt::format("no installed font has outlines for every character of {}", inQuotes(text)));
    return {text, size, room, measure.width * size, measure.lines};
}

double Font::digitHeight(double size) const { return loaded_->digitHeight * size; }

cairo_font_face_t* Font::face() const { return loaded_->face.get(); }

}  // namespace whorl
