#pragma once

#include "print/diagram/plan.hpp"

/// Marks, boxes, arrows and the tags that name them.
namespace whorl {

/// Within the line that is drawn around it.
Rect placeOf(const DiagramPlan& plan, const Box& box);
Rect placeOf(const DiagramPlan& plan, const Mark& mark);
/// From the tail to the tip.
std::array<Spot, 2> shaftOf(const DiagramPlan& plan, const Arrow& arrow);

/// Finds each text a place where it hides nothing that is pointed at, if need be above or below the page.
std::vector<Tag> placeTags(const DiagramPlan& plan);

void drawArrow(Canvas& canvas, const std::array<Spot, 2>& shaft, const Pen& pen);
void drawPointers(Canvas& canvas, const DiagramPlan& plan);
void drawTags(Canvas& canvas, const DiagramPlan& plan);

}  // namespace whorl
