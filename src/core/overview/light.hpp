#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace whorl {

/// Four numbers from 0 to 1 that add up as light does: in a picture, linear red, green and blue, each times the
/// opacity, and then the opacity.
using Light = float __attribute__((vector_size(16)));
/// The same in whole numbers, whose sums do not depend on their order.
using FixedLight = std::int32_t __attribute__((vector_size(16)));

inline FixedLight truncated(Light light) { return __builtin_convertvector(light, FixedLight); }
inline Light floating(FixedLight light) { return __builtin_convertvector(light, Light); }

/// Receives finished pixels from (x, y) to the right, where y counts from the top. Each pixel comes at most once, and
/// one that never comes has no light. Several threads may call at once.
using TakePixels = std::function<void(std::int64_t x, std::int64_t y, std::span<const Light> pixels)>;

}  // namespace whorl
