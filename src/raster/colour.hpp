#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "core/overview/light.hpp"
#include "whorl/palette.hpp"

namespace whorl {

constexpr Colour white{255, 255, 255};
constexpr Colour black{0, 0, 0};
constexpr Colour transparent{255, 255, 255, 0};

/// Three or six hex digits, with or without a leading #.
std::optional<Colour> fromHex(std::string_view text);
/// As whorl::colour reads it: "#rrggbb" or "none".
std::string toText(Colour colour);

Light toLight(Colour colour);
/// An alpha from `leastOpaque` up becomes 255, and those just below are lifted less and less.
void fromLight(std::span<const Light> lights, Colour* colours, int leastOpaque = 255);

/// From 0 for black to 1 for white. A transparent colour counts as white paper.
double luminance(Colour colour);
/// Black or white, whichever reads better on a background.
Colour inkOn(Colour background);
/// A share of the way from one colour to another.
Colour blend(Colour from, Colour to, double share);

}  // namespace whorl
