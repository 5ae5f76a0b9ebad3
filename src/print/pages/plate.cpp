#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "print/canvas/legend.hpp"
#include "print/diagram/theorem_figure.hpp"
#include "print/pages/page_drawing.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double panelGap = 9;
constexpr double usualWidth = 170 * pointsPerMillimetre;

/// (a) to (z), then (aa) to (zz).
std::string letterOf(std::size_t panel) {
    return fmt::format("({})", std::string(panel / 26 + 1, static_cast<char>('a' + panel % 26)));
}

Window boundsOf(const Diagram& diagram) { return sceneOf(diagram.subject).region.bounds; }

void boxWindows(std::vector<Job>& panels) {
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const Diagram* const inner = partOf<Diagram>(panels[i]);
        if (inner == nullptr || frameOf(inner->subject).kind() != Frame::Kind::window) continue;
        const Window window = boundsOf(*inner);
        // The smallest panel around it, so that a chain of windows reads step by step.
        Diagram* around = nullptr;
        for (Job& panel : panels) {
            Diagram* const other = partOf<Diagram>(panel);
            if (other == nullptr || sceneOf(other->subject).rules != sceneOf(inner->subject).rules) continue;
            const Window bounds = boundsOf(*other);
            const bool holds = bounds != window && hull(bounds, window) == bounds;
            if (holds && (around == nullptr || bounds.width() < boundsOf(*around).width())) around = other;
        }
        if (around != nullptr) around->style.boxes.push_back({window, letterOf(i)});
    }
}

void lineUpAxes(std::vector<Job>& panels) {
    Window room;
    for (const Job& panel : panels) {
        if (const Diagram* const diagram = partOf<Diagram>(panel)) room = hull(room, boundsOf(*diagram));
    }
    for (Job& panel : panels) {
        if (Diagram* const diagram = partOf<Diagram>(panel)) diagram->style.axisRoom = room;
    }
}

double widestRayRoom(const std::vector<Job>& panels, const PageSettings& settings, const Execution& execution) {
    std::vector<double> rooms(panels.size());
    parallelFor(std::ssize(panels), threadCount(execution), [&](std::int64_t i, int) {
        if (const TheoremFigure* const figure = partOf<TheoremFigure>(panels[i]))
            rooms[i] = roomForRays(theoremOf(*figure, {execution.threads}), settings);
    });
    return std::ranges::max(rooms);
}

/// How many times a panel's frame is as tall as it is wide, in whole numbers from 1.
double tallnessOf(const Job& panel) {
    const Diagram* const diagram = partOf<Diagram>(panel);
    if (diagram == nullptr) return 1;
    const Extent extent = extentOf(sceneOf(diagram->subject).region);
    return std::max(std::floor(extent.height() / extent.width()), 1.0);
}

double levelOf(const FigureWithLegend& panel) { return panel.level.value_or(panel.figure.height / 2); }

/// What a panel asks for that only the whole plate can have.
std::vector<std::string> ignoredIn(const PageStyle& page) {
    std::vector<std::string> notes;
    for (const auto& [what, given] : {std::pair{"width", page.width.has_value()},
                                      {"paper", page.sheet.has_value()},
                                      {"margin", page.margin.has_value()},
                                      {"text size", page.textSize.has_value()},
                                      {"font", !page.font.empty()},
                                      {"legend", page.legend.has_value()}}) {
        if (given) notes.push_back(fmt::format("its {} is ignored; give that to the plate", what));
    }
    return notes;
}

/// Each panel over its letter and title. The boards of a row line up, and so do the letters.
Figure arranged(const std::vector<FigureWithLegend>& drawn, const std::vector<std::string>& captions, int columns,
                const PageSettings& settings) {
    std::vector<Figure> figures;
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        double above = 0;
        double below = 0;
        for (std::size_t other = 0; other < drawn.size(); ++other) {
            if (other / columns != i / columns) continue;
            above = std::max(above, levelOf(drawn[other]));
            below = std::max(below, drawn[other].figure.height - levelOf(drawn[other]));
        }
        const Figure over{0, above - levelOf(drawn[i])};
        const Figure under{0, above + below - over.height - drawn[i].figure.height};
        const Figure caption = paragraph(std::string(trimmed(fmt::format("{} {}", letterOf(i), captions[i]))),
                                         PageSettings::textSize, *settings.width, settings);
        figures.push_back(stacked({stacked({over, drawn[i].figure, under}, 0), caption}, 2));
    }
    return tiled(figures, columns, panelGap);
}

}  // namespace

int columnsOf(const Plate& plate) {
    if (plate.columns) return *plate.columns;
    const double count = static_cast<double>(plate.panels.size());
    const double usual = count == 3 ? 3 : std::ceil(std::sqrt(count));
    if (plate.page.width) return static_cast<int>(usual);
    // Tall panels stand side by side, as long as each has room for its axes.
    constexpr double mostTallColumns = 6;
    double tallness = std::numeric_limits<double>::infinity();
    for (const Job& panel : plate.panels) tallness = std::min(tallness, tallnessOf(panel));
    return static_cast<int>(
        std::max(usual, std::min({std::ceil(std::sqrt(count * tallness)), count, mostTallColumns})));
}

FigureWithLegend illustrate(const Plate& job, const PageSettings& settings, const Execution& execution) {
    const std::size_t count = job.panels.size();
    const int columns = columnsOf(job);
    const double width = (settings.width.value_or(usualWidth) + panelGap) / columns - panelGap;
    if (width * settings.scale < 10 * pointsPerMillimetre)
        throw UsageError("the panels would be under 10mm wide; raise the width or lower the columns");

    std::vector<Job> panels = job.panels;
    const std::vector<std::string> captions = captionPanels(panels, job.page.legend.value_or(true));
    PageSettings panelStationery = settings;
    panelStationery.width = width;
    panelStationery.rayRoom = widestRayRoom(panels, settings, execution);
    if (job.page.sheet) panelStationery.tallestBoard /= std::ceil(static_cast<double>(count) / columns);
    for (Job& panel : panels) {
        std::optional<double>& dpi = partOf<PngStyle>(panel)->dpi;
        if (!dpi) dpi = job.png.dpi;
    }
    lineUpAxes(panels);
    if (job.boxesWindows) boxWindows(panels);

    std::vector<FigureWithLegend> drawn;
    Progress progress(execution, "drawing panels");
    parallelInOrder(std::ssize(panels), threadCount(execution), [&](std::int64_t i, int) -> Sequel {
        std::vector<std::string> notes = ignoredIn(*partOf<PageStyle>(panels[i]));
        const FigureWithLegend panel =
            illustrate(panels[i], panelStationery,
                       {execution.threads, {}, [&](std::string_view message) { notes.emplace_back(message); }});
        return [&, i, panel, notes] {
            for (const std::string& message : notes) note(execution, fmt::format("panel {}: {}", letterOf(i), message));
            drawn.push_back(panel);
            progress.reach(static_cast<double>(i + 1) / static_cast<double>(count));
        };
    });
    std::vector<std::pair<std::string, Legend>> legends;
    for (std::size_t i = 0; i < count; ++i) legends.emplace_back(letterOf(i), drawn[i].legend);
    return {arranged(drawn, captions, columns, panelStationery), sharedLegend(legends)};
}

}  // namespace whorl
