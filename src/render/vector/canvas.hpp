#pragma once

#include <span>

#include "core/grid/layout.hpp"
#include "render/raster/raster.hpp"
#include "render/vector/font.hpp"

struct _cairo;  // NOLINT(*-reserved-identifier, cert-dcl*): Cairo's name

namespace whorl {

/// On a page, in points, with y growing downward.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] Spot centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Rect grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
};

struct Pen {
    enum class Ends : std::uint8_t { flat, round, square };

    Colour colour;
    double width = 0.5;
    Ends ends = Ends::flat;
    std::vector<double> dashes = {};
};

enum class Align : std::uint8_t { left, centre, right };

/// The few drawing operations that figures need, over Cairo. Shapes add to a path, which fill() or stroke() uses up.
class Canvas {
public:
    Canvas(_cairo* context, Font font, Colour paper);

    [[nodiscard]] const Font& font() const { return font_; }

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

    /// The anchor is level with the middle of the digits.
    void text(const std::string& words, Spot anchor, double size, Colour colour, Align align = Align::centre);
    /// Reads from the bottom up, centred on the anchor.
    void uprightText(const std::string& words, Spot anchor, double size, Colour colour);
    void image(const Raster& raster, const Rect& place);

    /// Draws with the origin moved.
    void at(Spot origin, const std::function<void()>& draw);
    void clippedTo(const Rect& rect, const std::function<void()>& draw);

private:
    void use(Colour colour);
    void use(const Pen& pen);

    _cairo* context_;
    Font font_;
    Colour paper_;
};

}  // namespace whorl
