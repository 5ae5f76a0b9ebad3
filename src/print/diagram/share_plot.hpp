#pragma once

#include "print/diagram/chart.hpp"
#include "whorl/statistics.hpp"

namespace whorl {

/// A player's pieces up to the end of each shell, less those of their strongest rival, over each bin of shells.
Spread leadsOf(const Statistics& statistics, std::size_t owner);

/// Against the shell: each player's share, or their lead if they are even, and under it the empty share.
FigureWithLegend sharePlot(const Statistics& statistics, const ColourTable& colours,
                           const std::vector<std::string>& names, double width, const PageSettings& settings);

}  // namespace whorl
