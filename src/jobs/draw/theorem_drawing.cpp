#include "jobs/draw/diagram_content.hpp"
#include "jobs/draw/page_drawing.hpp"
#include "jobs/proof/verdict_report.hpp"
#include "render/diagram/theorem_figure.hpp"

namespace whorl {

Theorem theoremOf(const TheoremFigure& job, const Execution& execution) {
    return requireTheorem(job.subject.simulation.prove(job.subject.frame, execution));
}

FigureWithLegend illustrate(const TheoremFigure& job, const Stationery& stationery, const Execution& execution) {
    const Theorem theorem = theoremOf(job, execution);
    Subject shown = job.subject;
    shown.frame = Frame::shells(shellsToShow(theorem));
    shown.view = {};
    const Scene scene = sceneOf(shown);
    const DiagramPlan plan = theoremPlan(theorem, scene.region, scene.scheme(), stationery);
    return theoremFigure(theorem, plan, contentOf(shown, job.png, plan, execution), plainNamesOf(shown));
}

}  // namespace whorl
