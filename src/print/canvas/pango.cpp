#include "print/canvas/pango.hpp"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <pthread.h>

#include <algorithm>
#include <functional>
#include <mutex>
#include <span>

#include "print/canvas/cairo_handle.hpp"

namespace whorl::pango {
namespace {

constexpr double em = 256;  // text is laid out at this size, and scaled as it is drawn
constexpr double unitsPerEm = em * PANGO_SCALE;
constexpr double boundlessRoom = 4000;  // more would overflow Pango's units

/// Cairo would embed any other font, such as one of coloured emoji, as Type 3.
void preferPlainOutlines(FcPattern* wanted, gpointer /*data*/) {
    FcPatternDel(wanted, FC_COLOR);
    FcPatternAddBool(wanted, FC_COLOR, FcFalse);
    FcPatternAddBool(wanted, FC_OUTLINE, FcTrue);
}

bool hasPlainOutlines(PangoFont* font) {
    const FcPattern* const pattern = pango_fc_font_get_pattern(reinterpret_cast<PangoFcFont*>(font));
    FcBool coloured = FcFalse;
    FcBool outline = FcFalse;
    FcPatternGetBool(pattern, FC_COLOR, 0, &coloured);
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    return coloured == FcFalse && outline != FcFalse;
}

/// Nothing in it depends on the user's screen or language.
PangoContext* newContext() {
    PangoFontMap* const fonts = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    if (fonts == nullptr) throw Error("the installed Pango was built without Fontconfig");
    pango_fc_font_map_set_default_substitute(reinterpret_cast<PangoFcFontMap*>(fonts), preferPlainOutlines, nullptr,
                                             nullptr);
    PangoContext* const context = pango_font_map_create_context(fonts);
    pango_cairo_context_set_font_options(context, unhinted().get());
    pango_context_set_round_glyph_positions(context, 0);
    pango_context_set_language(context, pango_language_from_string("en"));
    return context;
}

void release(PangoLayout* layout) { g_object_unref(layout); }

/// Pango's objects are for one thread at a time.
struct Typesetter {
    std::mutex mutex;
    PangoContext* context = nullptr;
};

/// From Pango 1.52, a context waits for a thread that finds its fonts. A forked child lacks that thread, so it
/// abandons the parent's context and makes its own.
Typesetter& typesetter() {
    static Typesetter shared;
    const auto inChild = [] {
        shared.context = nullptr;
        shared.mutex.unlock();
    };
    [[maybe_unused]] static const int registered =
        pthread_atfork([] { shared.mutex.lock(); }, [] { shared.mutex.unlock(); }, inChild);
    return shared;
}

/// Visits each line with its width.
void forEachLine(const Passage& passage, const std::function<void(PangoLayoutLine*, double)>& visit) {
    auto& [mutex, context] = typesetter();
    const std::lock_guard lock(mutex);
    if (context == nullptr) context = newContext();
    const Handle<PangoLayout, release> layout(pango_layout_new(context));
    PangoFontDescription* const font = pango_font_description_new();
    pango_font_description_set_family(font, passage.family.c_str());
    pango_font_description_set_absolute_size(font, unitsPerEm);
    pango_layout_set_font_description(layout.get(), font);
    pango_font_description_free(font);
    pango_layout_set_width(layout.get(), static_cast<int>(std::min(passage.room, boundlessRoom) * unitsPerEm));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_markup(layout.get(), passage.markup.c_str(), -1);
    for (GSList* item = pango_layout_get_lines_readonly(layout.get()); item != nullptr; item = item->next) {
        PangoLayoutLine* const line = static_cast<PangoLayoutLine*>(item->data);
        PangoRectangle extents{};
        pango_layout_line_get_extents(line, nullptr, &extents);
        visit(line, extents.width / unitsPerEm);
    }
}

bool isPrintable(const PangoGlyphItem& run) {
    return run.item->analysis.font != nullptr && hasPlainOutlines(run.item->analysis.font) &&
           std::ranges::none_of(std::span(run.glyphs->glyphs, run.glyphs->num_glyphs), [](const PangoGlyphInfo& info) {
               return (info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0;
           });
}

}  // namespace

Measure measure(const Passage& passage) {
    Measure result;
    forEachLine(passage, [&](PangoLayoutLine* line, double width) {
        result.width = std::max(result.width, width);
        ++result.lines;
        for (GSList* run = line->runs; run != nullptr; run = run->next)
            result.printable = result.printable && isPrintable(*static_cast<PangoGlyphItem*>(run->data));
    });
    return result;
}

void show(cairo_t* context, const Passage& passage, double leading, double shareBefore, bool asOutlines) {
    cairo_save(context);
    cairo_scale(context, 1 / em, 1 / em);
    double baseline = 0;
    forEachLine(passage, [&](PangoLayoutLine* line, double width) {
        cairo_move_to(context, -shareBefore * width * em, baseline * em);
        (asOutlines ? pango_cairo_layout_line_path : pango_cairo_show_layout_line)(context, line);
        baseline += leading;
    });
    if (asOutlines) cairo_fill(context);
    cairo_new_path(context);
    cairo_restore(context);
}

}  // namespace whorl::pango

const whorl::pango::Module whorlText{whorl::pango::measure, whorl::pango::show};
