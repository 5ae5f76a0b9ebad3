#pragma once

#include "print/diagram/plan.hpp"

namespace whorl {

struct Margins {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

/// The room around the board that its coordinates need.
Margins axisMargins(const Window& bounds, const PageSettings& settings);

/// Ticks and coordinates along the left and the bottom. They count the columns and rows that --window takes.
void drawAxes(Canvas& canvas, const DiagramPlan& plan);

}  // namespace whorl
