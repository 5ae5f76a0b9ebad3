#include "print/diagram/symbols.hpp"

namespace whorl {

SymbolShapes Symbols::shapes() const {
    return {centre, pitch, labelRise, hexagonal, [this](double apart) { return settings.lineAmong(apart); }};
}

Colour Symbols::inside(int player, Colour colour, const PageSettings& settings) {
    return SymbolShapes().circle(player).front().colourFor(colour, settings.paper);
}

void Symbols::drawCircle(Canvas& canvas, int player, Colour colour) const {
    for (const SymbolShapes::Ring& ring : shapes().circle(player)) {
        if (ring.arcs.empty()) canvas.circle(centre, ring.radius);
        for (const auto& [from, to] : ring.arcs) canvas.arc(centre, ring.radius, from, to);
        if (ring.width == 0) {
            canvas.fill(ring.colourFor(colour, settings.paper));
        } else {
            canvas.stroke({ring.colourFor(colour, settings.paper), ring.width});
        }
    }
}

void Symbols::drawSlash(Canvas& canvas, int player, int players, Colour colour) const {
    const SymbolShapes::Slash slash = shapes().slash(player, players);
    for (const auto& [from, to] : slash.lines) canvas.line(from, to);
    canvas.stroke({colour, slash.width, Pen::Ends::round});
}

}  // namespace whorl
