#pragma once

#include "print/diagram/diagram.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// The last shell of a frame in which the wedges stand clear of the unsettled centre.
Shell shellsToShow(const Theorem& theorem);

/// For a frame of whole shells. It names the wedges, and leaves room beside the board for the slopes of the rays.
DiagramPlan theoremPlan(const Theorem& theorem, const Region& region, const IndexScheme& scheme, PageSettings settings);

/// The board with its rays, then the unit cells, then the statement, which has the players' plain names.
FigureWithLegend theoremFigure(const Theorem& theorem, const DiagramPlan& plan, DiagramContent content,
                               const std::vector<std::string>& plainNames);

}  // namespace whorl
