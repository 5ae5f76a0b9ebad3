#pragma once

#include <functional>

#include "core/board/cell_shape.hpp"
#include "raster/colour.hpp"

namespace whorl {

/// The circles and slashes of the Sloane style, for diagrams and the explorer to draw. Each player's differ in shape,
/// so that they survive greyscale. Players count from 0, and y grows downward.
struct SymbolShapes {
    struct Ring {
        double radius = 0;
        double width = 0;                              ///< With none, it is a disc.
        double tint = 1;                               ///< From the paper, at 0, to the player's colour.
        bool isInk = false;                            ///< It has the ink for the player's colour instead.
        std::vector<std::array<double, 2>> arcs = {};  ///< Clockwise from the right, in turns. With none, it is whole.

        [[nodiscard]] Colour colourFor(Colour player, Colour paper) const {
            return isInk ? inkOn(player) : tint == 1 ? player : blend(paper, player, tint);
        }
    };

    struct Slash {
        std::vector<std::array<Spot, 2>> lines;
        double width = 0;
    };

    Spot centre;
    double pitch = 0;
    double labelRise = 0;  ///< Half the height of the label, which slashes keep clear of.
    bool hexagonal = false;
    /// The thinnest line to draw among things that are so far apart.
    std::function<double(double)> lineAmong = [](double) { return 0.0; };

    /// The first is the disc on which the label stands.
    [[nodiscard]] std::vector<Ring> circle(int player) const;
    [[nodiscard]] Slash slash(int player, int players) const;
};

}  // namespace whorl
