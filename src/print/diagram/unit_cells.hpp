#pragma once

#include "print/canvas/figure.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// For a wedge counted from 0.
std::string wedgeName(std::size_t wedge);

Pen unitCellPen();

/// Each different texture as its unit cell amid a faded sample, over the names of the wedges that have it.
Figure unitCellsFigure(const Theorem& theorem, const ColourTable& colours, double width, const PageSettings& settings);

}  // namespace whorl
