#pragma once

#include "render/vector/canvas.hpp"

namespace whorl {

constexpr double pointsPerInch = 72;
constexpr double pointsPerMillimetre = pointsPerInch / 25.4;
constexpr double longestPage = 14'400;  ///< The most that PDF readers accept.

/// Something to draw, from the origin to (width, height), in points.
struct Figure {
    double width = 0;
    double height = 0;
    std::function<void(Canvas&)> draw = [](Canvas&) {};
};

/// What the parts of one page share.
struct Stationery {
    /// Journals ask for lettering of 7 to 9 points.
    static constexpr double textSize = 8;
    static constexpr double titleSize = 10;
    /// Marks and boxes, which point at things.
    static constexpr Colour accent{0x00, 0x5F, 0xE0};

    Font font;
    Colour paper = white;

    [[nodiscard]] Colour ink() const { return inkOn(paper); }
    /// From the paper, at 0, to the ink, at 1.
    [[nodiscard]] Colour tone(double share) const { return blend(paper, ink(), share); }
};

/// One above the other, centred. Parts without height are left out.
Figure stacked(std::vector<Figure> parts, double gap);

/// In rows of so many columns, each centred at the top of its place.
Figure tiled(std::vector<Figure> parts, int columns, double gap);

struct Lines {
    std::vector<std::string> lines;
    double size = 0;
    double width = 0;  ///< Of the widest.

    [[nodiscard]] double leading() const { return 1.3 * size; }
    [[nodiscard]] double height() const { return leading() * static_cast<double>(lines.size()); }
    void draw(Canvas& canvas, Spot top, Colour ink, Align align) const;
};

/// The letters get smaller only if one word is too wide.
Lines brokenToFit(const std::string& text, double size, double width, const Font& font);

/// Centred lines, broken to fit the width.
Figure paragraph(const std::string& text, double size, double width, const Stationery& stationery);

}  // namespace whorl
