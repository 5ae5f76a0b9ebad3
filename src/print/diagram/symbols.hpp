#pragma once

#include "print/canvas/figure.hpp"
#include "raster/symbols.hpp"

namespace whorl {

/// Draws the SymbolShapes of one cell.
struct Symbols {
    Spot centre;
    double pitch = 0;
    const PageSettings& settings;
    double labelRise = 0;
    bool hexagonal = false;

    [[nodiscard]] SymbolShapes shapes() const;

    /// The colour within a player's circle.
    static Colour inside(int player, Colour colour, const PageSettings& settings);

    void drawCircle(Canvas& canvas, int player, Colour colour) const;
    void drawSlash(Canvas& canvas, int player, int players, Colour colour) const;
};

}  // namespace whorl
