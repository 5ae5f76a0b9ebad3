#pragma once

#include "core/simulation/annotate.hpp"
#include "print/diagram/diagram.hpp"
#include "query/options/job.hpp"

namespace whorl {

std::vector<FurtherPiece> furtherPiecesOf(const Subject& subject);

/// With the exact cells and the annotations that are asked for.
DiagramContent contentOf(const Subject& subject, AnnotationRequest wanted, const Execution& execution);

/// With all that a plan shows. Its image has the exact cells if a page can afford them, and is otherwise an overview
/// with the pixels that it has in print.
DiagramContent contentOf(const Subject& subject, const PngStyle& png, const DiagramPlan& plan,
                         const Execution& execution);

}  // namespace whorl
