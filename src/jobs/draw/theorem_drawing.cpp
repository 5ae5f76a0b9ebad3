#include "jobs/draw/page_drawing.hpp"
#include "jobs/proof/verdict_report.hpp"

namespace whorl {

FigureWithLegend illustrate(const TheoremFigure& job, const Stationery& stationery, const Execution& execution) {
    const Theorem theorem = requireTheorem(job.subject.simulation.prove(job.subject.frame, execution));
    Diagram board{job.subject, {.labels = Labels::none}, job.page, job.png};
    board.subject.frame = Frame::shells(4 * theorem.fromShell + 100);
    return illustrate(board, stationery, execution);
}

}  // namespace whorl
