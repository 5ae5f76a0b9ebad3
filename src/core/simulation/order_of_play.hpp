#pragma once

#include "core/grid/annotations.hpp"
#include "core/simulation/scene.hpp"

namespace whorl {

/// Adds what only the order of play can tell: the last piece, the next cells, and the riders' lines.
void addOrderOfPlay(const Scene& scene, const Execution& execution, Annotations& notes);

}  // namespace whorl
