#include "print/diagram/symbols.hpp"

#include <cmath>
#include <numbers>

namespace whorl {
namespace {

constexpr double outerRadius = 0.45;
constexpr double ringWidth = 0.075;

/// A ring broken into so many arcs.
void drawRing(Canvas& canvas, Spot centre, double radius, int arcs, const Pen& pen) {
    if (arcs == 0) canvas.circle(centre, radius);
    for (int i = 0; i < arcs; ++i) {
        const double gap = std::min(0.04, 0.22 / arcs);
        const double start = static_cast<double>(i) / arcs - 0.25;
        canvas.arc(centre, radius, start + gap, start + 1.0 / arcs - gap);
    }
    canvas.stroke(pen);
}

}  // namespace

Colour Symbols::inside(int player, Colour colour, const PageSettings& settings) {
    const int kind = player % 4;
    return kind == 0 || kind == 3 ? colour : blend(settings.paper, colour, kind == 1 ? 0.14 : 0.06);
}

// Four kinds of circle: a disc, a thick ring, a double ring, and a disc with a pale rim.
// Later players have them again, broken into more and more arcs.
void Symbols::drawCircle(Canvas& canvas, int player, Colour colour) const {
    constexpr std::array<int, 16> arcsByRound{0, 10, 4, 2, 6, 3, 16, 5, 8, 7, 1, 9, 12, 14, 20, 24};
    const int kind = player % 4;
    const int arcs = arcsByRound.at(player / 4);
    const double radius = outerRadius * pitch;
    const double width = ringWidth * pitch * (labelRise == 0 ? 2.4 : 1);  // without a label there is room to be bold
    const auto line = [&](double share) { return std::max(share * width, settings.lineAmong(pitch)); };
    const bool solid = kind == 0 || kind == 3;
    canvas.circle(centre, kind == 0 && arcs > 0 ? radius - 0.9 * width
                          : solid               ? radius
                                                : radius - width / 4)
        .fill(inside(player, colour, settings));
    if (kind == 1 || (kind == 0 && arcs > 0))
        drawRing(canvas, centre, radius - width * (kind == 1 ? 0.5 : 0.6), arcs, {colour, line(kind == 1 ? 1 : 1.2)});
    if (kind == 2) {
        drawRing(canvas, centre, radius - line(0.4) / 2, arcs, {colour, line(0.4)});
        drawRing(canvas, centre, radius - 2.5 * line(0.4), 0, {colour, line(0.4)});
    }
    if (kind == 3) drawRing(canvas, centre, radius - width * 0.8, arcs, {inkOn(colour), line(0.45)});
}

// Up to three players cross the whole cell, each in a direction of their own. More get a short slash each,
// in a place of their own above or below the label.
void Symbols::drawSlash(Canvas& canvas, int player, int players, Colour colour) const {
    if (players <= 3) {
        const double diagonal = std::numbers::sqrt2 / 2;
        const Spot way = std::array<Spot, 3>{{{diagonal, -diagonal}, {-diagonal, -diagonal}, {0, -1}}}.at(player);
        const double outer = pitch * (player == 2 || hexagonal ? 0.43 : 0.54);
        const double inner = labelRise == 0 ? 0 : (labelRise + 0.07 * pitch) / -way.y;
        for (const double sign : {1.0, -1.0}) {
            canvas.line({centre.x + sign * inner * way.x, centre.y + sign * inner * way.y},
                        {centre.x + sign * outer * way.x, centre.y + sign * outer * way.y});
        }
        canvas.stroke({colour, std::max(0.035 * pitch, settings.lineAmong(pitch)), Pen::Ends::round});
        return;
    }
    const int perRow = (players + 1) / 2;
    const double span = pitch * (hexagonal ? 0.62 : 0.84);
    const double slot = span / perRow;
    const Spot middle{centre.x - span / 2 + slot * (player % perRow + 0.5),
                      centre.y + pitch * (hexagonal ? 0.3 : 0.32) * (player < perRow ? -1 : 1)};
    const double rise = pitch * (hexagonal ? 0.08 : 0.1);
    const double run = std::min(0.3 * slot, rise);
    canvas.line({middle.x - run, middle.y + rise}, {middle.x + run, middle.y - rise})
        .stroke({colour, std::max(std::min(std::max(0.045 * pitch, 0.9), 0.45 * slot), settings.lineAmong(2 * slot)),
                 Pen::Ends::round});
}

}  // namespace whorl
