#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace whorl {

/// In sRGB.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend bool operator==(const Colour&, const Colour&) = default;
};

/// Reads "#d50000", "d50000", "#f00", a CSS name, or "none" for transparent.
Colour colour(std::string_view text);

/// The colour of empty cells, then one per player. Mex values and turns run through the players' colours as a ramp.
using Palette = std::vector<Colour>;

/// A built-in palette by name, or the path of a GIMP .gpl or Lospec .hex file.
Palette palette(std::string_view nameOrPath = "classic");

}  // namespace whorl
