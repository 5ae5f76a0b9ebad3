// Fontconfig answers every request with some font, and Cairo draws a missing character as a box.
// Neither belongs in a figure for print, so both are errors here.
#include "render/vector/font.hpp"

#include <cairo-ft.h>
#include <fmt/format.h>
#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <span>

#include "core/support/text.hpp"
#include "render/vector/cairo_handle.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double measuringSize = 1000;

using Pattern = Handle<FcPattern, FcPatternDestroy>;

const FcChar8* bytesOf(const std::string& text) { return reinterpret_cast<const FcChar8*>(text.c_str()); }

Pattern bestMatch(const std::string& family, const std::string& sample) {
    const Pattern wanted(FcPatternCreate());
    FcPatternAddString(wanted.get(), FC_FAMILY, bytesOf(family));
    FcPatternAddBool(wanted.get(), FC_OUTLINE, FcTrue);
    const Handle<FcCharSet, FcCharSetDestroy> characters(FcCharSetCreate());
    FcChar32 character = 0;
    for (int at = 0, length = 1; at < std::ssize(sample) && length > 0; at += length) {
        length = FcUtf8ToUcs4(bytesOf(sample) + at, &character, static_cast<int>(sample.size()) - at);
        if (length > 0 && character >= ' ') FcCharSetAddChar(characters.get(), character);
    }
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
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
    Handle<cairo_font_face_t, cairo_font_face_destroy> face;
    Handle<cairo_scaled_font_t, cairo_scaled_font_destroy> measuring;
    double digitHeight = 0;
};

Font::Font(const std::string& family, const std::string& sample) {
    const Pattern match = family.empty() ? bestMatch("DejaVu Sans", sample) : bestMatch(family, "");
    requireFamily(match, family);
    // The user's settings for the screen would win over these options.
    for (const char* const setting :
         {FC_ANTIALIAS, FC_AUTOHINT, FC_EMBEDDED_BITMAP, FC_HINTING, FC_HINT_STYLE, FC_RGBA})
        FcPatternDel(match.get(), setting);
    cairo_ft_font_options_substitute(unhinted().get(), match.get());
    Loaded loaded;
    loaded.face.reset(cairo_ft_font_face_create_for_pattern(match.get()));
    cairo_matrix_t size;
    cairo_matrix_t identity;
    cairo_matrix_init_scale(&size, measuringSize, measuringSize);
    cairo_matrix_init_identity(&identity);
    loaded.measuring.reset(cairo_scaled_font_create(loaded.face.get(), &size, &identity, unhinted().get()));
    check(cairo_scaled_font_status(loaded.measuring.get()));
    cairo_text_extents_t extents;
    cairo_scaled_font_text_extents(loaded.measuring.get(), "1", &extents);
    loaded.digitHeight = extents.height / measuringSize;
    loaded_ = std::make_shared<const Loaded>(std::move(loaded));
}

double Font::width(const std::string& text, double size) const {
    cairo_scaled_font_t* const font = loaded_->measuring.get();
    cairo_glyph_t* glyphs = nullptr;
    int count = 0;
    check(cairo_scaled_font_text_to_glyphs(font, 0, 0, text.c_str(), -1, &glyphs, &count, nullptr, nullptr, nullptr));
    const Handle<cairo_glyph_t, cairo_glyph_free> owned(glyphs);
    if (std::ranges::any_of(std::span(glyphs, count), [](const cairo_glyph_t& glyph) { return glyph.index == 0; })) {
        throw UsageError(fmt::format("the font lacks a character of {}; choose another with --font", inQuotes(text)));
    }
    cairo_text_extents_t extents;
    cairo_scaled_font_glyph_extents(font, glyphs, count, &extents);
    return extents.x_advance * size / measuringSize;
}

double Font::digitHeight(double size) const { return loaded_->digitHeight * size; }

cairo_font_face_t* Font::face() const { return loaded_->face.get(); }

}  // namespace whorl
