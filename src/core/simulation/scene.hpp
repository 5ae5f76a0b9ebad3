#pragma once

#include <functional>

#include "core/board/region.hpp"
#include "core/engine/engine.hpp"
#include "core/grid/index_scheme.hpp"

namespace whorl {

/// What is to be played and seen, checked.
struct Scene {
    Scene(const Game& game, const Frame& frame, const View& wanted = {});

    /// Under the mex rule the number of indices is only known after playing, and is 1 here.
    [[nodiscard]] IndexScheme scheme() const;

    Rules rules;
    Region region;
    View view;
};

/// Plays the scene and hands each finished segment, up to the region's end, to a consumer in path order.
/// In a long job the consumer runs on a second thread.
void play(const Scene& scene, const Execution& execution, const std::function<void(const Segment&)>& consume);

ColourGrid simulate(const Scene& scene, const Execution& execution);

/// The meaning with its true number of indices, which under the mex rule costs a play of its own.
IndexScheme measuredScheme(const Scene& scene, const Execution& execution);

}  // namespace whorl
