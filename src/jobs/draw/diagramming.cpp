#include <fmt/format.h>

#include "core/simulation/annotate.hpp"
#include "core/support/text.hpp"
#include "jobs/draw/diagram_content.hpp"
#include "jobs/draw/page_drawing.hpp"
#include "render/diagram/diagram.hpp"
#include "whorl/error.hpp"

namespace whorl {

FigureWithLegend illustrate(const Diagram& job, const Stationery& stationery, const Execution& execution) {
    const Scene scene = sceneOf(job.subject);
    const DiagramPlan plan(scene.region, scene.scheme(), job.style, job.subject.outlines, stationery, execution);
    DiagramContent content =
        plan.embedded
            ? embeddedContent(job.subject, job.png.dpi.value_or(defaultDpi) * stationery.scale, plan, execution)
            : contentOf(job.subject, simulate(scene, execution));
    if (!plan.embedded)
        content.notes = annotate(
            scene, {.turns = plan.labels == Labels::turn, .attackers = plan.cells == CellStyle::sloane}, execution);
    content.notes.firstNumber = job.subject.firstNumber;
    const Legend legend = legendOf(plan, content);
    return {boardFigure(plan, std::move(content)), legend, plan.axes || !plan.tags.empty()};
}

std::string diagramAsText(const Diagram& job, const Execution& execution) {
    const Scene scene = sceneOf(job.subject);
    if (cellsIn(scene.region) > mostDetailedCells) {
        throw UsageError(fmt::format("a diagram as text may have at most {}", counted(mostDetailedCells, "cell")));
    }
    if (job.subject.view.colourBy != ColourBy::owner)
        throw UsageError("a diagram as text has no colours, so it shows only the owners");
    const Labels labels = labelsFor(scene.scheme(), job.style.labels);
    DiagramContent content = contentOf(job.subject, simulate(scene, execution));
    content.notes = annotate(scene, {.turns = labels == Labels::turn}, execution);
    content.notes.firstNumber = job.subject.firstNumber;
    return textDiagram(content, scene.region, labels, job.page.title);
}

}  // namespace whorl
