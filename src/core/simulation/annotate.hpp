#pragma once

#include "core/grid/annotations.hpp"
#include "core/simulation/scene.hpp"

namespace whorl {

struct AnnotationRequest {
    bool turns = false;      ///< Fills in the turns and the owners.
    bool attackers = false;  ///< Fills in the attackers and the owners.
};

/// Visits each piece of the view that lies in the region, or within so many shells of its bounds.
/// Seats count from 0.
void forEachPiece(const Scene& scene, Shell margin, const Execution& execution,
                  const std::function<void(Point point, int seat, Turn turn)>& visit);

/// Leapers attack from anywhere on the board. Riders count if they were placed by the time
/// that every player had placed a piece beyond the frame.
Annotations annotate(const Scene& scene, AnnotationRequest wanted, const Execution& execution);

/// Adds what only the order of play can tell: the last piece, the next cells, and the riders' lines.
void addOrderOfPlay(const Scene& scene, const Execution& execution, Annotations& notes);

}  // namespace whorl
