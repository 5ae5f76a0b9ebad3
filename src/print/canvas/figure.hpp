#pragma once

#include "print/canvas/canvas.hpp"
#include "text/lengths.hpp"

namespace whorl {

/// Something to draw, from the origin to (width, height), in points.
struct Figure {
    double width = 0;
    double height = 0;
    std::function<void(Canvas&)> draw = [](Canvas&) {};
};

/// What the parts of one page share. Larger lettering is had by laying the page out smaller and magnifying it.
struct PageSettings {
    /// Journals ask for lettering of 7 to 9 points.
    static constexpr double textSize = 8;
    static constexpr double titleSize = 10;
    /// Marks and boxes, which point at things.
    static constexpr Colour accent{0x00, 0x5F, 0xE0};

    Font font;
    Colour paper = white;
    double scale = 1;                  ///< The magnification.
    std::optional<double> width = {};  ///< What the page leaves for a figure, if its size is given.
    double tallestBoard = std::numeric_limits<double>::infinity();  ///< A taller one does not fill the width.
    double rayRoom = 0;  ///< The least beside a theorem's board, so that those of a plate have one size.

    /// For the numbers along an axis.
    [[nodiscard]] double smallSize() const { return std::clamp(7 / scale, 7.0, textSize); }
    /// The thinnest line to draw among cells that are so far apart.
    [[nodiscard]] double lineAmong(double pitch) const {
        return (pitch * scale >= 10 * thinLine ? thinLine : thinnestLine) / std::max(scale, 1.0);
    }

    [[nodiscard]] Colour ink() const { return inkOn(paper); }
    /// From the paper, at 0, to the ink, at 1.
    [[nodiscard]] Colour tone(double share) const { return blend(paper, ink(), share); }
};

/// One above the other, centred. Parts without height are left out.
Figure stacked(std::vector<Figure> parts, double gap);

/// In rows of so many columns, each centred at the top of its place.
Figure tiled(std::vector<Figure> parts, int columns, double gap);

/// Side by side at their tops, in centred rows that are as few and as even as fit the width.
Figure flowed(const std::vector<Figure>& parts, double width, double gap);

/// In the middle of a larger place. A figure that is too large for it shrinks.
Figure centred(Figure figure, double width, double height);

/// Centred lines, broken to fit the width.
Figure paragraph(const std::string& text, double size, double width, const PageSettings& settings);

}  // namespace whorl
