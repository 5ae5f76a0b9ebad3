#include "raster/colour_table.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// Runs evenly through the players' colours. Where there are enough of them, none is mixed.
void appendRamp(ColourTable& table, const Palette& palette, int steps) {
    const int stops = static_cast<int>(palette.size()) - 1;
    for (int step = 0; step < steps; ++step) {
        double at = steps == 1 ? 0 : static_cast<double>(step) * (stops - 1) / (steps - 1);
        if (steps <= stops) at = std::round(at);
        const int below = static_cast<int>(at);
        table.push_back(blend(palette[1 + below], palette[1 + std::min(below + 1, stops - 1)], at - below));
    }
}

}  // namespace

ColourTable colourTable(const IndexScheme& scheme, const Palette& palette) {
    const bool ramp = scheme.isScale();
    const int needed = 1 + (ramp ? 2 : scheme.players);
    if (std::ssize(palette) < needed) {
        throw UsageError(fmt::format("the palette has {} and {} are needed: one for empty cells, and {}",
                                     counted(std::ssize(palette), "colour"), needed,
                                     ramp ? "two for the ends of the scale" : "one for each player"));
    }
    ColourTable table;
    if (scheme.hasEmpty) table.push_back(palette[0]);
    if (ramp) {
        appendRamp(table, palette, scheme.indices - static_cast<int>(table.size()));
        return table;
    }
    table.insert(table.end(), palette.begin() + 1, palette.begin() + needed);
    constexpr double lightening = 0.62;
    for (int player = 1; std::ssize(table) < scheme.indices; ++player)
        table.push_back(blend(palette[player], palette[0], lightening));
    return table;
}

}  // namespace whorl
