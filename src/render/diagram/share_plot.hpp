#pragma once

#include "render/vector/legend.hpp"
#include "whorl/statistics.hpp"

namespace whorl {

/// Against the shell: each player's share, or their lead if they are even, and under it the empty share.
FigureWithLegend sharePlot(const Statistics& statistics, const ColourTable& colours,
                           const std::vector<std::string>& names, double width, const Stationery& stationery);

}  // namespace whorl
