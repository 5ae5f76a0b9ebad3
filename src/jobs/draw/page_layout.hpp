#pragma once

#include "jobs/draw/page_drawing.hpp"

namespace whorl {

/// The title, the illustration and perhaps its legend, at the size and within the margin that the picture asks for.
Page laidOut(const Picture& picture, Stationery stationery, bool withLegend, const Illustrator& illustrator);

}  // namespace whorl
