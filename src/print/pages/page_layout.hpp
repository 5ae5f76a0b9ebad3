#pragma once

#include "print/pages/page_drawing.hpp"

namespace whorl {

/// The title, the illustration and perhaps its legend, at the size and within the margin that the job asks for.
Page laidOut(const Job& job, PageSettings settings, bool withLegend, const Illustrator& illustrator);

}  // namespace whorl
