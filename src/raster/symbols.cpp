#include "raster/symbols.hpp"

#include <algorithm>
#include <numbers>

namespace whorl {

// Four kinds of circle: a disc, a thick ring, a double ring, and a disc with a pale rim.
// Later players have them again, broken into more and more arcs.
std::vector<SymbolShapes::Ring> SymbolShapes::circle(int player) const {
    constexpr std::array<int, 16> arcsByRound{0, 10, 4, 2, 6, 3, 16, 5, 8, 7, 1, 9, 12, 14, 20, 24};
    const int parts = arcsByRound.at(player / 4);
    std::vector<std::array<double, 2>> arcs;
    for (int i = 0; i < parts; ++i) {
        const double gap = std::min(0.04, 0.22 / parts);
        const double start = static_cast<double>(i) / parts - 0.25;
        arcs.push_back({start + gap, start + 1.0 / parts - gap});
    }
    const double radius = 0.45 * pitch;
    const double width = 0.075 * pitch * (labelRise == 0 ? 2.4 : 1);  // without a label there is room to be bold
    const auto line = [&](double share) { return std::max(share * width, lineAmong(pitch)); };
    switch (player % 4) {
        case 0:
            if (arcs.empty()) return {Ring{radius}};
            return {Ring{radius - 0.9 * width}, {radius - width * 0.6, line(1.2), 1, false, arcs}};
        case 1: return {{radius - width / 4, 0, 0.14}, {radius - width * 0.5, line(1), 1, false, arcs}};
        case 2:
            return {{radius - width / 4, 0, 0.06},
                    {radius - line(0.4) / 2, line(0.4), 1, false, arcs},
                    {radius - 2.5 * line(0.4), line(0.4)}};
        default: return {Ring{radius}, {radius - width * 0.8, line(0.45), 1, true, arcs}};
    }
}

// Up to three players cross the whole cell, each in a direction of their own. More get a short slash each,
// in a place of their own above or below the label.
SymbolShapes::Slash SymbolShapes::slash(int player, int players) const {
    if (players <= 3) {
        const double diagonal = std::numbers::sqrt2 / 2;
        const Spot way = std::array<Spot, 3>{{{diagonal, -diagonal}, {-diagonal, -diagonal}, {0, -1}}}.at(player);
        const double outer = pitch * (player == 2 || hexagonal ? 0.43 : 0.54);
        const double inner = labelRise == 0 ? 0 : (labelRise + 0.07 * pitch) / -way.y;
        const auto at = [&](double length) { return Spot{centre.x + length * way.x, centre.y + length * way.y}; };
        return {{{at(inner), at(outer)}, {at(-inner), at(-outer)}}, std::max(0.035 * pitch, lineAmong(pitch))};
    }
    const int perRow = (players + 1) / 2;
    const double span = pitch * (hexagonal ? 0.62 : 0.84);
    const double slot = span / perRow;
    const Spot middle{centre.x - span / 2 + slot * (player % perRow + 0.5),
                      centre.y + pitch * (hexagonal ? 0.3 : 0.32) * (player < perRow ? -1 : 1)};
    const double rise = pitch * (hexagonal ? 0.08 : 0.1);
    const double run = std::min(0.3 * slot, rise);
    const std::array<Spot, 2> line{{{middle.x - run, middle.y + rise}, {middle.x + run, middle.y - rise}}};
    return {{line}, std::max(std::min(std::max(0.045 * pitch, 0.9), 0.45 * slot), lineAmong(2 * slot))};
}

}  // namespace whorl
