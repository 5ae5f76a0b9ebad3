#pragma once

#include <cmath>
#include <span>

#include "core/grid/layout.hpp"
#include "print/canvas/font.hpp"
#include "raster/raster.hpp"
#include "whorl/execution.hpp"

struct _cairo;  // NOLINT(*-reserved-identifier, cert-dcl*): Cairo's name

namespace whorl {

inline Spot between(Spot a, Spot b, double share) { return {std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share)}; }

/// On a page, in points, with y growing downward.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] Spot centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Rect grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
};

/// The area that they share.
inline double overlap(const Rect& a, const Rect& b) {
    return std::max(0.0, std::min(a.x + a.width, b.x + b.width) - std::max(a.x, b.x)) *
           std::max(0.0, std::min(a.y + a.height, b.y + b.height) - std::max(a.y, b.y));
}

/// Journals accept no line under the first width, and some none under the second.
constexpr double thinnestLine = 0.3;
constexpr double thinLine = 0.5;
constexpr double haloWidth = 0.6;

struct Pen {
    enum class Ends : std::uint8_t { flat, round, square };

    Colour colour;
    double width = thinLine;
    Ends ends = Ends::flat;
    std::vector<double> dashes = {};
};

enum class Align : std::uint8_t { left, centre, right };

/// Text that was left for LaTeX to set.
struct Lettering {
    Lines lines;
    Spot anchor;  ///< On the page, level with the middle of the first line's digits.
    Colour colour;
    Align align = Align::centre;
    std::optional<Colour> backing;
    double scale = 1;  ///< Of the lengths in `lines`.
    bool upright = false;
};

/// The few drawing operations that figures need, over Cairo. Shapes add to a path, which fill() or stroke() uses up.
class Canvas {
public:
    /// One unit of the context is `scale` points in print.
    Canvas(_cairo* context, Font font, Colour paper, double scale = 1, Execution execution = {});

    [[nodiscard]] const Font& font() const { return font_; }
    [[nodiscard]] const Execution& execution() const { return execution_; }
    /// The text that was not drawn, because the font stands in for LaTeX's.
    [[nodiscard]] const std::vector<Lettering>& lettering() const { return lettering_; }

    Canvas& line(Spot from, Spot to);
    Canvas& polyline(std::span<const Spot> spots);
    Canvas& polygon(std::span<const Spot> corners);
    Canvas& rectangle(const Rect& rect);
    Canvas& circle(Spot centre, double radius);
    /// Clockwise from the right, in turns.
    Canvas& arc(Spot centre, double radius, double from, double to);

    void fill(Colour colour);
    void stroke(const Pen& pen);
    /// With a margin in a second colour, so that it shows against anything.
    void strokeWithHalo(const Pen& pen, Colour halo);
    void fillWithHalo(Colour colour, const Pen& halo);

    /// The anchor is level with the middle of the digits.
    void text(const std::string& words, Spot anchor, double size, Colour colour, Align align = Align::centre);
    /// From the top of the first line, perhaps on a slip of some colour.
    void text(const Lines& lines, Spot top, Colour colour, Align align, std::optional<Colour> backing = {});
    /// Many centred texts at once, which is far quicker if they are numbers.
    void texts(std::span<const std::pair<std::string, Spot>> items, double size, Colour colour);
    /// A character that is part of the picture, and so never left to LaTeX.
    void pictogram(const std::string& character, Spot centre, double size, Colour colour);
    /// Reads from the bottom up, centred on the anchor.
    void uprightText(const std::string& words, Spot anchor, double size, Colour colour);
    void image(const Raster& raster, const Rect& place);

    /// Draws with the origin moved.
    void at(Spot origin, const std::function<void()>& draw);
    void scaled(double factor, const std::function<void()>& draw);
    /// Draws only within the path, which it uses up.
    void clipped(const std::function<void()>& draw);

private:
    void use(Colour colour);
    void use(const Pen& pen);
    void show(const Lines& lines, Spot middle, Colour colour, double shareBefore, bool asOutlines);
    void leaveToLatex(Lettering lettering);

    _cairo* context_;
    Font font_;
    Colour paper_;
    double scale_;
    Execution execution_;
    std::vector<Lettering> lettering_;
};

}  // namespace whorl
