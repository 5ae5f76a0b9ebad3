#pragma once

#include "print/canvas/figure.hpp"
#include "print/diagram/diagram.hpp"
#include "print/diagram/plan.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// The last shell of a frame in which the wedges stand clear of the unsettled centre.
Shell shellsToShow(const Theorem& theorem);

/// For a frame of whole shells. It names the wedges, and leaves room beside the board for the slopes of the rays.
DiagramPlan theoremPlan(const Theorem& theorem, const Region& region, const IndexScheme& scheme, PageSettings settings);

/// The board with its rays, then the unit cells, then the statement, which has the players' plain names.
FigureWithLegend theoremFigure(const Theorem& theorem, const DiagramPlan& plan, DiagramContent content,
                               const std::vector<std::string>& plainNames);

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

/// For a wedge counted from 0.
std::string wedgeName(std::size_t wedge);

Pen unitCellPen();

/// Each different texture as its unit cell amid a faded sample, over the names of the wedges that have it.
Figure unitCellsFigure(const Theorem& theorem, const ColourTable& colours, double width, const PageSettings& settings);

}  // namespace whorl
