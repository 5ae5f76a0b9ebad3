#pragma once

#include "jobs/recipe/picture.hpp"
#include "render/diagram/diagram.hpp"

namespace whorl {

DiagramContent contentOf(const Picture& picture, const ColourGrid& grid);

/// Whole pixels per cell where the cells can be told apart in print, and otherwise an overview.
DiagramContent embeddedContent(const Picture& picture, const Scene& scene, const DiagramPlan& plan,
                               const Execution& execution);

}  // namespace whorl
