#pragma once

#include "print/canvas/figure.hpp"

namespace whorl {

/// The circles and slashes of the Sloane style. Each player's differ in shape, so that they survive greyscale.
struct Symbols {
    Spot centre;
    double pitch = 0;
    const PageSettings& settings;
    double labelRise = 0;  ///< Half the height of the label, which slashes keep clear of.
    bool hexagonal = false;

    /// The colour within a player's circle.
    static Colour inside(int player, Colour colour, const PageSettings& settings);

    void drawCircle(Canvas& canvas, int player, Colour colour) const;
    void drawSlash(Canvas& canvas, int player, int players, Colour colour) const;
};

}  // namespace whorl
