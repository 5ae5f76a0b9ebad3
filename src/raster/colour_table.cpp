#include "raster/colour_table.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "text/escape.hpp"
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

std::string describeIndex(const IndexScheme& scheme, const std::vector<std::string>& names, int index) {
    if (scheme.kind == IndexScheme::Kind::mex) return fmt::format("Value {}", index);
    if (index == 0) return "Empty";
    if (scheme.kind == IndexScheme::Kind::lead) {
        const int middle = (leadShades + 1) / 2;
        return index == middle ? "Filled in step" : index < middle ? "Filled by a leader" : "Filled by a straggler";
    }
    const std::string& name = names[(index - 1) % scheme.players];
    return scheme.kind == IndexScheme::Kind::owner
               ? name
               : fmt::format("{}, {}", name, index <= scheme.players ? "record" : "other");
}

std::string keyAsHtml(const std::vector<std::pair<std::string, Colour>>& entries) {
    std::string html = R"(<ul class="key">)";
    for (const auto& [label, colour] : entries)
        html += fmt::format(R"(<li><i style="background:{}"></i>{}</li>)", toText(colour), escapeMarkup(label));
    return html + "</ul>";
}

std::string keyAsHtml(const IndexScheme& scheme, const ColourTable& colours, const std::vector<std::string>& names) {
    std::vector<std::pair<std::string, Colour>> entries;
    const auto add = [&](int index) { entries.emplace_back(describeIndex(scheme, names, index), colours[index]); };
    const int last = scheme.indices - 1;
    if (scheme.openEnded) {
        const int samples = std::min(last, 8);
        for (int i = 0; i <= samples; ++i) add(i * last / std::max(samples, 1));
    } else {
        const int step = scheme.kind == IndexScheme::Kind::lead ? leadShades / 2 : 1;
        for (int index = 1; index <= last; index += step) add(index);
        add(0);
    }
    return keyAsHtml(entries);
}

}  // namespace whorl
