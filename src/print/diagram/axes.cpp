#include "print/diagram/plan.hpp"

#include "print/canvas/legend.hpp"

namespace whorl {
namespace {

constexpr double axisTick = 3;
constexpr double tickGap = 2;

double widestOf(Coordinate low, Coordinate high, const PageSettings& settings) {
    const double size = settings.smallSize();
    return std::max(settings.font.width(typeset(low), size), settings.font.width(typeset(high), size));
}

}  // namespace

Margins axisMargins(const Window& bounds, const PageSettings& settings) {
    const double size = settings.smallSize();
    const double overhang = widestOf(bounds.left, bounds.right, settings) / 2 + 1;
    return {std::max(widestOf(bounds.bottom, bounds.top, settings) + axisTick + tickGap + 1, overhang), size / 2 + 1,
            overhang, axisTick + tickGap + size + 1};
}

void drawAxes(Canvas& canvas, const DiagramPlan& plan) {
    const Window& bounds = plan.region.bounds;
    const Rect& board = plan.board;
    const double size = plan.settings.smallSize();
    const Pen pen{plan.settings.ink()};
    const double rise = rowPitch(plan.region.board());
    canvas.rectangle(board.grown(pen.width / 2)).stroke(pen);
    const double columnRoom = (widestOf(bounds.left, bounds.right, plan.settings) + size) / plan.pitch;
    const std::vector<Coordinate> columns = ticksFor(bounds.left, bounds.right, columnRoom);
    for (const Coordinate column : columns) {
        const Spot foot{plan.toPage({static_cast<double>(column), 0}).x, board.y + board.height};
        canvas.line(foot, {foot.x, foot.y + axisTick}).stroke(pen);
        canvas.text(typeset(column), {foot.x, foot.y + axisTick + tickGap + size / 2}, size, pen.colour);
    }
    // The steps are as across, so that a square frame gets equal ones, unless that leaves too few.
    std::vector<Coordinate> rows = ticksFor(bounds.bottom, bounds.top, columnRoom / rise);
    if (rows.size() < std::clamp<std::size_t>(columns.size(), 2, 3))
        rows = ticksFor(bounds.bottom, bounds.top, 1.3 * size / plan.pitch / rise);
    for (const Coordinate y : rows) {
        const Spot foot{board.x, plan.toPage({0, static_cast<double>(y) * rise}).y};
        canvas.line(foot, {foot.x - axisTick, foot.y}).stroke(pen);
        canvas.text(typeset(y), {foot.x - axisTick - tickGap, foot.y}, size, pen.colour, Align::right);
    }
}

}  // namespace whorl
