#pragma once

#include "core/overview/light.hpp"
#include "core/overview/viewport.hpp"
#include "core/simulation/scene.hpp"

namespace whorl {

constexpr std::int64_t largestOverview = 32'000;

/// The scene's cells as filtered pixels, with one light for each index. It plays only as far as the viewport needs,
/// plays the stretches between known checkpoints side by side, and draws from afar what a proof covers.
void overview(Scene scene, const Viewport& viewport, std::span<const Light> lights, const TakePixels& take,
              const Execution& execution);

}  // namespace whorl
