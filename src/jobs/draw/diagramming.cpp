#include <fmt/format.h>

#include "core/simulation/annotate.hpp"
#include "core/support/text.hpp"
#include "jobs/draw/diagram_content.hpp"
#include "jobs/draw/page_drawing.hpp"
#include "render/diagram/diagram.hpp"
#include "whorl/error.hpp"

namespace whorl {

FigureWithLegend illustrateDiagram(const Picture& picture, const Stationery& stationery, const Execution& execution) {
    const Scene scene = picture.scene();
    const DiagramPlan plan(scene.region, scene.scheme(), picture.style, picture.png.outlines, stationery, execution);
    DiagramContent content = plan.embedded ? embeddedContent(picture, scene, plan, execution)
                                           : contentOf(picture, simulate(scene, execution));
    if (!plan.embedded)
        content.notes = annotate(
            scene, {.turns = plan.labels == Labels::turn, .attackers = plan.cells == CellStyle::sloane}, execution);
    const Legend legend = legendOf(plan, content);
    return {boardFigure(plan, std::move(content)), legend, plan.axes || !plan.tags.empty()};
}

std::string diagramAsText(const Picture& picture, const Execution& execution) {
    const Scene scene = picture.scene();
    if (cellsIn(scene.region) > mostDetailedCells) {
        throw UsageError(fmt::format("a diagram as text may have at most {}", counted(mostDetailedCells, "cell")));
    }
    if (picture.view.colourBy != ColourBy::owner)
        throw UsageError("a diagram as text has no colours; leave out --colour-by");
    const Labels labels = labelsFor(scene.scheme(), picture.style.labels);
    DiagramContent content = contentOf(picture, simulate(scene, execution));
    content.notes = annotate(scene, {.turns = labels == Labels::turn}, execution);
    return textDiagram(content, scene.region, labels, picture.style.title);
}

}  // namespace whorl
