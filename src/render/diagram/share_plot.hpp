#pragma once

#include "render/vector/legend.hpp"
#include "whorl/statistics.hpp"

namespace whorl {

/// Each player's share of a shell, and the empty share, against the shell.
FigureWithLegend sharePlot(const Statistics& statistics, const ColourTable& colours,
                           const std::vector<std::string>& names, double width, const Stationery& stationery);

}  // namespace whorl
