#pragma once

#include "print/diagram/plan.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// A band of a theorem on the page, from the first settled shell to an arrowhead beyond the board.
struct Ray {
    std::vector<std::array<Spot, 2>> lines;  ///< On the board: the band's edges, or its middle if it is narrow.
    Spot exit;                               ///< Where its middle leaves the board.
    Spot tip;
    std::string label;
    Rect place;  ///< Of the label.
};

/// What the rays and their labels need on either side of the board.
double roomForRays(const Theorem& theorem, const PageSettings& settings);

/// The labels keep clear of each other and of the arrows, and within that room beside the plan.
std::vector<Ray> raysOf(const Theorem& theorem, const DiagramPlan& plan, double room);

/// Halfway between the wedge's two bands, in that shell.
Point middleOfWedge(const Theorem& theorem, std::size_t wedge, double shell);

Pen rayPen();
void drawRay(Canvas& canvas, const Ray& ray, const PageSettings& settings);

}  // namespace whorl
