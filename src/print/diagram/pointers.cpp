// Each line has a halo and each text a slip behind it, in the opposite colour, so that they show against anything.
#include "print/diagram/plan.hpp"

#include <cmath>

namespace whorl {
namespace {

constexpr double smallestMark = 7;
constexpr double smallestBox = 4;
constexpr double headLength = 5.5;
constexpr double headHalfWidth = 2.1;

Pen penOf(const DiagramPlan& plan) {
    return {plan.style.annotationColour.value_or(PageSettings::accent), std::clamp(0.05 * plan.pitch, 0.7, 1.5)};
}

}  // namespace

Rect placeOf(const DiagramPlan& plan, const Box& box) {
    const Extent extent = extentOf(plan.region.board(), box.window);
    const Spot corner = plan.toPage({extent.left, extent.top});
    const Rect rect{corner.x, corner.y, extent.width() * plan.pitch, extent.height() * plan.pitch};
    return rect.grown(std::max(0.0, (smallestBox - std::max(rect.width, rect.height)) / 2));  // a speck would be missed
}

Rect placeOf(const DiagramPlan& plan, const Mark& mark) {
    const Spot centre = plan.centre(plan.pointOf(mark.place));
    const double radius = plan.pitch >= smallestMark ? plan.pitch / 2 : smallestMark / 2 + plan.pitch / 3;
    return Rect{centre.x, centre.y}.grown(radius);
}

std::array<Spot, 2> shaftOf(const DiagramPlan& plan, const Arrow& arrow) {
    const Spot from = plan.centre(arrow.from);
    const Spot to = plan.centre(arrow.to);
    // The ends keep clear of the labels in their cells.
    const double clear = plan.labels == Labels::none ? 0 : 0.3 * plan.pitch / std::hypot(to.x - from.x, to.y - from.y);
    return {between(from, to, clear), between(to, from, clear)};
}

void drawArrow(Canvas& canvas, const std::array<Spot, 2>& shaft, const Pen& pen) {
    const Spot tail = shaft[0];
    const Spot tip = shaft[1];
    const double length = std::hypot(tip.x - tail.x, tip.y - tail.y);
    const Spot way{(tip.x - tail.x) / length, (tip.y - tail.y) / length};
    const auto at = [&](double back, double aside) {
        return Spot{tip.x - back * way.x - aside * way.y, tip.y - back * way.y + aside * way.x};
    };
    const double half = pen.width / 2;
    const double head = headLength + pen.width;
    const double end = std::max(length, head);
    const std::array outline{at(end, half), at(0.85 * head, half),           at(head, headHalfWidth + half),
                             tip,           at(head, -headHalfWidth - half), at(0.85 * head, -half),
                             at(end, -half)};
    canvas.polygon(outline).fillWithHalo(pen.colour, {inkOn(pen.colour), 2 * haloWidth, Pen::Ends::round});
}

void drawPointers(Canvas& canvas, const DiagramPlan& plan) {
    const Pen pen = penOf(plan);
    const Colour halo = inkOn(pen.colour);
    for (const Tag& tag : plan.tags) {
        if (tag.leader) canvas.polyline(*tag.leader).strokeWithHalo(pen, halo);
    }
    for (const Box& box : plan.style.boxes) canvas.rectangle(placeOf(plan, box)).strokeWithHalo(pen, halo);
    for (const Mark& mark : plan.style.marks) {
        const Rect place = placeOf(plan, mark);
        if (plan.pitch >= smallestMark) {
            canvas.polygon(plan.shape(plan.pointOf(mark.place)));
        } else {
            canvas.circle(place.centre(), place.width / 2);
        }
        canvas.strokeWithHalo(pen, halo);
    }
    for (const Arrow& arrow : plan.style.arrows) drawArrow(canvas, shaftOf(plan, arrow), pen);
}

void drawTags(Canvas& canvas, const DiagramPlan& plan) {
    // Among numbers, a tag must not pass for one of them.
    const Colour colour =
        plan.style.annotationColour.value_or(plan.labels == Labels::none ? black : PageSettings::accent);
    for (const Tag& tag : plan.tags) {
        const double before = tag.lines.width * (static_cast<int>(tag.align) - 1) / 2;
        canvas.text(tag.lines, {tag.place.centre().x + before, tag.place.y}, colour, tag.align, inkOn(colour));
    }
}

}  // namespace whorl
