#include <fmt/format.h>

#include "core/support/text.hpp"
#include "print/diagram/diagram.hpp"
#include "print/pages/diagram_content.hpp"
#include "print/pages/page_drawing.hpp"
#include "whorl/error.hpp"

namespace whorl {

FigureWithLegend illustrate(const Diagram& job, const PageSettings& settings, const Execution& execution) {
    const Scene scene = sceneOf(job.subject);
    const DiagramPlan plan(scene.region, scene.scheme(), job.style, job.subject.outlines, settings, execution,
                           job.subject.firstNumber);
    DiagramContent content = contentOf(job.subject, job.png, plan, execution);
    if (const std::string lost = signsLeftOut(plan, content); !lost.empty()) note(execution, lost);
    const Legend legend = legendOf(plan, content);
    return {boardFigure(plan, std::move(content)), legend, plan.axes || !plan.tags.empty(), plan.board.centre().y};
}

std::string diagramAsText(const Diagram& job, const Execution& execution) {
    const Scene scene = sceneOf(job.subject);
    if (cellsIn(scene.region) > mostDetailedCells) {
        throw UsageError(fmt::format("a diagram as text may have at most {}", counted(mostDetailedCells, "cell")));
    }
    if (job.subject.view.colourBy != ColourBy::owner)
        throw UsageError("a diagram as text has no colours, so it shows only the owners");
    const Labels labels = labelsFor(scene.scheme(), job.style.labels);
    return textDiagram(contentOf(job.subject, {.turns = labels == Labels::turn}, execution), scene.region, labels,
                       job.page.title);
}

}  // namespace whorl
