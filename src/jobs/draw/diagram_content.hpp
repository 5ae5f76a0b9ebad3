#pragma once

#include "jobs/recipe/picture.hpp"
#include "render/diagram/diagram.hpp"

namespace whorl {

DiagramContent contentOf(const Picture& picture, const ColourGrid& grid);

/// The exact cells if a page can afford them, and otherwise an overview with the pixels that it has in print.
DiagramContent embeddedContent(const Picture& picture, const Scene& scene, const DiagramPlan& plan,
                               const Execution& execution);

}  // namespace whorl
