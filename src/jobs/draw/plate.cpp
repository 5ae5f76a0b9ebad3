#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "jobs/draw/page_drawing.hpp"
#include "jobs/draw/panel_captions.hpp"
#include "render/vector/shared_legend.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double gap = 9;
constexpr double usualWidth = 170 * pointsPerMillimetre;

/// (a) to (z), then (aa) to (zz).
std::string letterOf(std::size_t panel) {
    return fmt::format("({})", std::string(panel / 26 + 1, static_cast<char>('a' + panel % 26)));
}

void boxWindows(std::vector<Picture>& panels) {
    for (std::size_t i = 0; i < panels.size(); ++i) {
        if (panels[i].recipe.command != "diagram" || panels[i].frame.kind() != Frame::Kind::window) continue;
        const Window window = panels[i].frame.rectangle();
        // The smallest panel around it, so that a chain of windows reads step by step.
        Picture* around = nullptr;
        for (Picture& other : panels) {
            if (other.recipe.command != "diagram" || Rules(other.game) != Rules(panels[i].game)) continue;
            const Window bounds = other.scene().region.bounds;
            const bool holds = bounds != window && bounds.contains(window.left, window.bottom) &&
                               bounds.contains(window.right, window.top);
            if (holds && (around == nullptr || bounds.width() < around->scene().region.bounds.width())) around = &other;
        }
        if (around != nullptr) around->style.boxes.push_back({window, letterOf(i)});
    }
}

/// Each panel over its letter and title. The panels of a row are equally tall, so that the letters line up.
Figure arranged(const std::vector<FigureWithLegend>& drawn, const std::vector<std::string>& captions, int columns,
                const Stationery& stationery) {
    std::vector<Figure> figures;
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        double height = 0;
        for (std::size_t other = 0; other < drawn.size(); ++other) {
            if (other / columns == i / columns) height = std::max(height, drawn[other].figure.height);
        }
        const Figure padding{0, (height - drawn[i].figure.height) / 2};
        const Figure caption = paragraph(std::string(trimmed(fmt::format("{} {}", letterOf(i), captions[i]))),
                                         Stationery::textSize, *stationery.width, stationery);
        figures.push_back(stacked({stacked({padding, drawn[i].figure, padding}, 0), caption}, 2));
    }
    return tiled(figures, columns, gap);
}

}  // namespace

int columnsOf(const Plate& plate) {
    const std::size_t count = plate.panels.size();
    return plate.columns.value_or(count == 3 ? 3 : static_cast<int>(std::ceil(std::sqrt(count))));
}

FigureWithLegend illustratePlate(const Picture& picture, const Stationery& stationery, const Execution& execution) {
    const std::size_t count = picture.plate.panels.size();
    const int columns = columnsOf(picture.plate);
    const double width = (picture.style.width.value_or(usualWidth) + gap) / columns - gap;
    if (width * stationery.scale < 10 * pointsPerMillimetre)
        throw UsageError("the panels would be under 10mm wide; raise --width or lower --columns");

    std::vector<Picture> panels = picture.plate.panels;
    const std::vector<std::string> captions = captionPanels(panels, picture.style.legend.value_or(true));
    Stationery panelStationery = stationery;
    panelStationery.width = width;
    Window axisRoom;
    for (Picture& panel : panels) {
        if (!panel.png.dpi) panel.png.dpi = *picture.png.dpi / stationery.scale;
        if (panel.recipe.command == "diagram") axisRoom = hull(axisRoom, panel.scene().region.bounds);
    }
    for (Picture& panel : panels) panel.style.axisRoom = axisRoom;
    if (picture.plate.boxesWindows) boxWindows(panels);

    std::vector<FigureWithLegend> drawn;
    Progress progress(execution, "drawing panels");
    parallelInOrder(std::ssize(panels), threadCount(execution), [&](std::int64_t i, int) -> Sequel {
        std::vector<std::string> notes;
        const FigureWithLegend panel =
            illustrate(panels[i], panelStationery,
                       {execution.threads, {}, [&](std::string_view message) { notes.emplace_back(message); }});
        return [&, i, panel, notes] {
            for (const std::string& message : notes) note(execution, fmt::format("panel {}: {}", letterOf(i), message));
            for (const std::string option : {"width", "paper", "margin", "text-size", "font", "legend"}) {
                if (panels[i].recipe.options.contains(option))
                    note(execution, fmt::format("panel {}: its {} is ignored; give --{} to the plate", letterOf(i),
                                                option, option));
            }
            drawn.push_back(panel);
            progress.reach(static_cast<double>(i + 1) / static_cast<double>(count));
        };
    });
    std::vector<std::pair<std::string, Legend>> legends;
    for (std::size_t i = 0; i < count; ++i) legends.emplace_back(letterOf(i), drawn[i].legend);
    return {arranged(drawn, captions, columns, panelStationery), sharedLegend(legends)};
}

}  // namespace whorl
