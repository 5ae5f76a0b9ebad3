#pragma once

#include "core/overview/axis.hpp"
#include "core/overview/light.hpp"

/// The filter's inner loops, compiled for each SIMD target. All targets round alike.
namespace whorl::kernels {

/// A light of 1 in the sums.
constexpr float fullLight = 1 << 30;
constexpr std::int64_t pixelsAtOnce = 8;

/// Adds to the sum of each pixel its weighted knots, of those that are held.
void filterAcross(const Axis& axis, Interval pixels, Interval held, const Light* knots, FixedLight* sums);

/// For a line that rises: knot i lies at first + lean * i on the axis, and is added to sum i of each pixel that it
/// counts in. The lean is -1, 0 or 1, and the sums of the pixels are `pitch` apart.
void spreadAcross(const Axis& axis, Interval pixels, std::int64_t first, std::int64_t lean,
                  std::span<const Light> knots, FixedLight* sums, std::int64_t pitch);

/// The weighted mean of rows of sums with one for each pixel. The pixels are a multiple of `pixelsAtOnce`.
void filterUpward(std::span<const float> weights, const FixedLight* sums, std::span<Light> pixels);

}  // namespace whorl::kernels
