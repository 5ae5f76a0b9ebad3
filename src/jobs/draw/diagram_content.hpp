#pragma once

#include "jobs/job/job.hpp"
#include "render/diagram/diagram.hpp"

namespace whorl {

DiagramContent contentOf(const Subject& subject, const ColourGrid& grid);

/// The exact cells if a page can afford them, and otherwise an overview with the pixels that it has in print.
DiagramContent embeddedContent(const Subject& subject, double dpi, const DiagramPlan& plan, const Execution& execution);

}  // namespace whorl
