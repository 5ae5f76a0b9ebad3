// A page that is wider than a journal's is a poster, and is read from farther away. So it is laid out at a journal's
// width and magnified, lettering and all.
#include "print/pages/page_drawing.hpp"

#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double partGap = 6;
constexpr double widestJournalPage = 220 * pointsPerMillimetre;
constexpr double usualTextWidth = 160 * pointsPerMillimetre;
constexpr double usualTextHeight = 220 * pointsPerMillimetre;
constexpr double narrowestLettered = 50 * pointsPerMillimetre;
constexpr double roomyPanel = 50 * pointsPerMillimetre;
constexpr double narrowestFigure = 5 * pointsPerMillimetre;
constexpr double marginShare = 0.05;
constexpr int mostAttempts = 4;

double sideOf(const PageStyle& style) {
    return style.sheet ? std::min(style.sheet->width, style.sheet->height) : style.width.value_or(0);
}

double posterFactor(const PageStyle& style) {
    return 1 + std::max(sideOf(style) - widestJournalPage, 0.0) / usualTextWidth;
}

double scaleOf(const Job& job) {
    const PageStyle& style = *partOf<PageStyle>(job);
    if (style.textSize) return *style.textSize / PageSettings::textSize;
    const Plate* const plate = partOf<Plate>(job);
    const double columns = plate == nullptr ? 1 : columnsOf(*plate);
    return std::clamp(sideOf(style) / columns / roomyPanel, 1.0, posterFactor(style));
}

double marginOf(const PageStyle& style, bool lettered) {
    if (style.margin) return *style.margin;
    if (style.sheet) return marginShare * std::min(style.sheet->width, style.sheet->height);
    return lettered && posterFactor(style) > 1 ? marginShare * *style.width : 0;
}

}  // namespace

Page laidOut(const Job& job, PageSettings settings, bool withLegend, const Illustrator& illustrator) {
    const PageStyle& style = *partOf<PageStyle>(job);
    if (style.sheet && style.width) throw UsageError("a paper size and a width cannot be used together; give one");
    const bool lettered = withLegend || !style.title.empty();
    settings.scale = scaleOf(job);
    const double margin = marginOf(style, lettered) / settings.scale;
    const auto within = [&](double side) {
        const double room = side / settings.scale - 2 * margin;
        if (room < narrowestFigure)
            throw UsageError(
                "the page leaves no room for the figure; enlarge it, or lower the margin or the text size");
        return room;
    };
    const std::optional<double> across = style.sheet   ? within(style.sheet->width)
                                         : style.width ? std::optional(within(*style.width))
                                                       : std::nullopt;
    const double down = style.sheet ? within(style.sheet->height) : std::numeric_limits<double>::infinity();
    const double emphasis = std::min(posterFactor(style), 1.6);
    const auto title = [&](double width) {
        return paragraph(style.title, PageSettings::titleSize * emphasis, width, settings);
    };

    settings.width = across;
    if (style.sheet) {
        settings.tallestBoard = std::max(down - title(*across).height - 5 * partGap * emphasis, narrowestFigure);
    } else if (!style.width) {
        settings.tallestBoard = usualTextHeight;
    }
    for (int attempt = 1;; ++attempt) {
        const FigureWithLegend body = illustrator(settings);
        const double width = across.value_or(std::max(body.figure.width, lettered ? narrowestLettered : 0));
        const Figure all =
            stacked({title(width), body.figure, withLegend ? body.legend.figure(width, settings) : Figure{}},
                    partGap * emphasis);
        if (all.height > down) {
            // Captions and axes do not shrink with the width, so aim a little lower.
            const double shrinking = 1 - 1.15 * (all.height - down) / body.figure.height;
            *settings.width *= shrinking;
            settings.tallestBoard *= shrinking;
            if (attempt < mostAttempts && *settings.width >= narrowestFigure) continue;
            throw UsageError(
                "the figure is too tall for the paper; choose a larger one, or lower the margin or the text size");
        }
        // Lettering on the page needs paper behind it. Without any, what is outside the frame stays transparent.
        Page page{centred(all, width + 2 * margin, (style.sheet ? down : all.height) + 2 * margin), settings,
                  style.title, lettered || body.lettered || margin > 0};
        if (std::max(page.width(), page.height()) > longestPage + 1)
            throw UsageError("the page would be more than 5 m long; give it a smaller width");
        return page;
    }
}

}  // namespace whorl
