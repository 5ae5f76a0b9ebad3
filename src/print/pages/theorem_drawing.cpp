#include "print/diagram/theorem_figure.hpp"
#include "print/pages/diagram_content.hpp"
#include "print/pages/page_drawing.hpp"
#include "query/answers/reports.hpp"

namespace whorl {

Theorem theoremOf(const TheoremFigure& job, const Execution& execution) {
    return requireTheorem(job.subject.simulation.prove(job.subject.frame, execution));
}

FigureWithLegend illustrate(const TheoremFigure& job, const PageSettings& settings, const Execution& execution) {
    const Theorem theorem = theoremOf(job, execution);
    Subject shown = job.subject;
    shown.frame = Frame::shells(shellsToShow(theorem));
    shown.view = {};
    const Scene scene = sceneOf(shown);
    const DiagramPlan plan = theoremPlan(theorem, scene.region, scene.scheme(), settings);
    return theoremFigure(theorem, plan, contentOf(shown, job.png, plan, execution), plainNamesOf(shown));
}

}  // namespace whorl
