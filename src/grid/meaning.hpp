#pragma once

#include <algorithm>
#include <bit>

#include "whorl/colour_grid.hpp"

namespace whorl {

/// ColourBy::turn has this many shades, the middle one for a piece placed when the average player came by.
constexpr int leadShades = 31;
/// A lead of this many laps is half way to the last shade. A lap is as many turns as the shell has cells.
constexpr double halfShadeLaps = 0.125;

/// What a grid's indices stand for: all that a backend needs to know of the game.
struct Meaning {
    enum class Kind : std::uint8_t { owner, record, lead, mex };

    Kind kind = Kind::owner;
    int players = 0;
    int indices = 0;

    [[nodiscard]] int depth() const { return depthFor(indices); }
    static int depthFor(int indices) {
        return std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(indices - 1))));
    }
};

}  // namespace whorl
