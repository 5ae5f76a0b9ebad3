#pragma once

#include "print/canvas/legend.hpp"
#include "whorl/statistics.hpp"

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

/// A player's pieces up to the end of each shell, less those of their strongest rival, over each bin of shells.
Spread leadsOf(const Statistics& statistics, std::size_t owner);

/// Against the shell: each player's share, or their lead if they are even, and under it the empty share.
FigureWithLegend sharePlot(const Statistics& statistics, const ColourTable& colours,
                           const std::vector<std::string>& names, double width, const PageSettings& settings);

}  // namespace whorl
