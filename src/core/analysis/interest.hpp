#pragma once

#include "whorl/colour_grid.hpp"

namespace whorl {

/// How much structure a picture has at all of its scales, from 0 to 10. Neighbouring blocks of cells differ by the
/// share of cells that would have to change colour; this is ten times the geometric mean of that over block sizes.
double visualInterest(const ColourGrid& grid);

}  // namespace whorl
