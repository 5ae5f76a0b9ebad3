#pragma once

#include "core/simulation/scene.hpp"

namespace whorl {

/// How the pieces spread over a scene's frame as the turns go by.
class Growth {
public:
    Growth(const Scene& scene, const Execution& execution);

    /// A share of the frame's side that holds all the pieces after so many turns. It grows without jumps.
    [[nodiscard]] double reachAt(Turn turns) const;
    /// So many turns pass before any seat comes to the shells of the frame.
    [[nodiscard]] Turn turnsBeforeFrame() const { return shells_.front().entered - 1; }

private:
    struct Stage {
        Turn entered;  ///< The first turn that places a piece in this shell or beyond.
        double reach;
    };

    std::vector<Stage> shells_;
};

}  // namespace whorl
