#include "render/diagram/axes.hpp"

#include "render/vector/legend.hpp"

namespace whorl {
namespace {

constexpr double size = Stationery::textSize - 1;
constexpr double tick = 3;
constexpr double gap = 2;

double widestOf(Coordinate low, Coordinate high, const Stationery& stationery) {
    return std::max(stationery.font.width(typeset(low), size), stationery.font.width(typeset(high), size));
}

/// Round coordinates at least `room` cells apart, or the middle one if there is none.
std::vector<Coordinate> ticksFor(Coordinate low, Coordinate high, double room) {
    const Coordinate step = roundStep(room);
    std::vector<Coordinate> ticks;
    for (Coordinate at = ceilDiv(low, step) * step; at <= high; at += step) ticks.push_back(at);
    return ticks.empty() ? std::vector{(low + high) / 2} : ticks;
}

}  // namespace

Margins axisMargins(const Window& bounds, const Stationery& stationery) {
    const double overhang = widestOf(bounds.left, bounds.right, stationery) / 2 + 1;
    return {std::max(widestOf(bounds.bottom, bounds.top, stationery) + tick + gap + 1, overhang), size / 2 + 1,
            overhang, tick + gap + size + 1};
}

void drawAxes(Canvas& canvas, const DiagramPlan& plan) {
    const Window& bounds = plan.region.bounds;
    const Rect& board = plan.board;
    const Pen pen{plan.stationery.ink(), 0.4};
    const double rise = rowPitch(plan.region.board());
    canvas.rectangle(board.grown(pen.width / 2)).stroke(pen);
    for (const Coordinate column : ticksFor(bounds.left, bounds.right,
                                            (widestOf(bounds.left, bounds.right, plan.stationery) + 10) / plan.pitch)) {
        const Spot foot{plan.toPage({static_cast<double>(column), 0}).x, board.y + board.height};
        canvas.line(foot, {foot.x, foot.y + tick}).stroke(pen);
        canvas.text(typeset(column), {foot.x, foot.y + tick + gap + size / 2}, size, pen.colour);
    }
    const double rowRoom = widestOf(bounds.bottom, bounds.top, plan.stationery) +
                           10;  // as across, so that a square frame gets equal steps
    for (const Coordinate y : ticksFor(bounds.bottom, bounds.top, rowRoom / plan.pitch / rise)) {
        const Spot foot{board.x, plan.toPage({0, static_cast<double>(y) * rise}).y};
        canvas.line(foot, {foot.x - tick, foot.y}).stroke(pen);
        canvas.text(typeset(y), {foot.x - tick - gap, foot.y}, size, pen.colour, Align::right);
    }
}

}  // namespace whorl
