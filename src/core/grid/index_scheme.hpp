#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "whorl/colour_grid.hpp"

namespace whorl {

/// ColourBy::turn has this many shades, the middle one for a piece placed when the average player came by.
constexpr int leadShades = 31;

/// Where among the shades, from 0 to 1, a piece falls that came so many laps after the average player. A lap is as
/// many turns as there are cells around the board so far. Leads have no bound, so the scale is soft.
inline double leadShare(double laps) { return (1 + laps / (std::abs(laps) + 0.125)) / 2; }

/// What a grid's indices stand for: all that a backend needs to know of the game.
struct IndexScheme {
    enum class Kind : std::uint8_t { owner, record, lead, mex };

    Kind kind = Kind::owner;
    int players = 0;
    int indices = 0;
    bool hasEmpty = true;    ///< Whether index 0 is an empty cell.
    bool openEnded = false;  ///< Whether only playing tells the number of indices. Until then it is those seen so far.

    [[nodiscard]] bool hasPlayers() const { return players > 0; }
    /// Whether a piece's index depends on when it was placed.
    [[nodiscard]] bool showsTurns() const { return kind == Kind::record || kind == Kind::lead; }
    [[nodiscard]] bool isScale() const { return kind == Kind::lead || kind == Kind::mex; }
    [[nodiscard]] int depth() const { return depthFor(indices); }
    static int depthFor(int indices) {
        return std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(indices - 1))));
    }
};

}  // namespace whorl
