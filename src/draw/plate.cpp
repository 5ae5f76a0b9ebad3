#include <fmt/format.h>

#include <cmath>

#include "draw/illustration.hpp"
#include "support/threads.hpp"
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

}  // namespace

Illustration illustratePlate(const Picture& picture, const Stationery& stationery, const Execution& execution) {
    const std::size_t count = picture.plate.panels.size();
    const int columns = picture.plate.columns.value_or(count == 3 ? 3 : static_cast<int>(std::ceil(std::sqrt(count))));
    const double width = (picture.style.width.value_or(usualWidth) + gap) / columns - gap;
    if (width < 10 * pointsPerMillimetre)
        throw UsageError("the panels would be under 10mm wide; raise --width or lower --columns");

    std::vector<Picture> panels = picture.plate.panels;
    Window axisRoom;

    for (Picture& panel : panels) {
        panel.style.width = width;
        if (!panel.png.dpi) panel.png.dpi = picture.png.dpi;
        if (panel.recipe.command == "diagram") axisRoom = hull(axisRoom, panel.scene().region.bounds);
    }
    for (Picture& panel : panels) panel.style.axisRoom = axisRoom;
    if (picture.plate.boxesWindows) boxWindows(panels);

    Illustration plate;
    std::vector<Figure> figures;
    Watch watch(execution, "drawing panels");
    parallelInOrder(std::ssize(panels), threadCount(execution), [&](std::int64_t i, int) -> Sequel {
        std::vector<std::string> notes;
        const Illustration panel =
            illustrate(panels[i], stationery,
                       {execution.threads, {}, [&](std::string_view message) { notes.emplace_back(message); }});
        return [&, i, panel, notes] {
            for (const std::string& message : notes) note(execution, fmt::format("panel {}: {}", letterOf(i), message));
            plate.legend.merge(panel.legend);
            figures.push_back(stacked({panel.figure, paragraph(fmt::format("{} {}", letterOf(i), panels[i].style.title),
                                                               Stationery::textSize, width, stationery)},
                                      2));
            watch.reach(static_cast<double>(i + 1) / static_cast<double>(count));
        };
    });
    plate.figure = tiled(figures, columns, gap);
    return plate;
}

}  // namespace whorl
