#pragma once

#include "print/canvas/legend.hpp"

namespace whorl {

struct Curve {
    std::vector<Spot> points;
    Pen pen;
};

/// The least and the greatest value at each place. It is drawn pale, behind the curves.
struct Spread {
    std::vector<Spot> lows = {};
    std::vector<Spot> highs = {};
    Colour colour = {};
};

/// Curves on one scale, which is chosen to fit them. It is logarithmic for one curve that falls or rises manyfold.
struct Chart {
    std::string title;
    std::string unit;
    double height = 0;
    std::vector<Curve> curves = {};
    std::vector<Spread> spreads = {};
};

struct ChartAxis {
    std::string title;
    std::int64_t first = 0;
    std::int64_t last = 1;
    std::optional<std::pair<std::int64_t, Pen>> mark = {};  ///< A line up through all the charts.
};

/// One above the other, over an axis that they share.
Figure chartFigure(const std::vector<Chart>& charts, const ChartAxis& axis, double width, const PageSettings& settings);

}  // namespace whorl
