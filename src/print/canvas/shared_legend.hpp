#pragma once

#include "print/canvas/legend.hpp"

namespace whorl {

/// One legend for several panels, each given with its letter. It shows each colour once. Where panels disagree on
/// what a colour means, or on the colour of one thing, it says which is for which.
Legend sharedLegend(const std::vector<std::pair<std::string, Legend>>& panels);

}  // namespace whorl
