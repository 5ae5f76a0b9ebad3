#pragma once

#include "query/options/job.hpp"

namespace whorl {

/// What stands under each panel: its title, or else whatever sets it apart from the others.
/// Where the armies differ, the captions name the pieces, and the players' names are left without them for the legend.
std::vector<std::string> captionPanels(std::vector<Job>& panels, bool withLegend);

}  // namespace whorl
