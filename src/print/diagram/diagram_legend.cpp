#include <fmt/format.h>

#include <cmath>

#include "print/diagram/diagram.hpp"
#include "print/diagram/symbols.hpp"
#include "raster/colour_table.hpp"

namespace whorl {
namespace {

Legend::Scale valueScale(const ColourTable& colours) {
    Legend::Scale scale{"Value", colours, {}};
    const double count = static_cast<double>(colours.size());
    const std::int64_t step = roundStep(count / (count > 100 ? 6 : 10));
    for (std::int64_t value = 0; value < std::ssize(colours); value += step)
        scale.ticks.emplace_back((static_cast<double>(value) + 0.5) / count, typeset(value));
    return scale;
}

Legend::Scale leadScale(const ColourTable& colours) {
    Legend::Scale scale{
        "Laps before (\u2212) or after (+) the average player", {colours.begin() + 1, colours.end()}, {}};
    for (const auto& [laps, label] :
         {std::pair{-1.0, "\u22121"}, {-0.1, "\u22120.1"}, {0.0, "0"}, {0.1, "+0.1"}, {1.0, "+1"}}) {
        scale.ticks.emplace_back(leadShare(laps), label);
    }
    return scale;
}

Legend::Entry playerEntry(const DiagramPlan& plan, const DiagramContent& content, int player) {
    const Colour colour = content.colours[player + 1];
    const std::string label = describeIndex(content.scheme, content.names, player + 1);
    if (plan.cells == CellStyle::filled) return swatch(label, colour, plan.settings);
    const double labelRise = plan.labels == Labels::none ? 0 : 1;
    const auto circle = [=, settings = plan.settings](Canvas& canvas, const Rect& place) {
        Symbols{place.centre(), place.width * 1.1, settings, labelRise}.drawCircle(canvas, player, colour);
    };
    const auto slash = [=, settings = plan.settings, players = content.scheme.players](Canvas& canvas,
                                                                                       const Rect& place) {
        canvas.rectangle(place).stroke({settings.tone(0.3)});
        Symbols{place.centre(), place.width, settings}.drawSlash(canvas, player, players, colour);
    };
    return {label, colour, {circle, slash}, Legend::Look::piece};
}

}  // namespace

Legend legendOf(const DiagramPlan& plan, const DiagramContent& content) {
    const IndexScheme& scheme = content.scheme;
    Legend legend;
    if (scheme.kind == IndexScheme::Kind::mex) legend.scales.push_back(valueScale(content.colours));
    if (scheme.kind == IndexScheme::Kind::lead) legend.scales.push_back(leadScale(content.colours));
    for (int player = 0; legend.scales.empty() && player < scheme.players; ++player) {
        legend.entries.push_back(playerEntry(plan, content, player));
        if (scheme.kind != IndexScheme::Kind::record) continue;
        const int other = scheme.players + player + 1;
        legend.entries.push_back(
            swatch(describeIndex(scheme, content.names, other), content.colours[other], plan.settings));
    }
    if (plan.cells == CellStyle::filled && scheme.hasEmpty)
        legend.entries.push_back(swatch(emptyLabel, content.colours[0], plan.settings));
    std::ranges::move(signEntries(plan, content), std::back_inserter(legend.entries));
    for (const Way& way : content.ways) {
        if (!plan.style.path || !way.player) continue;
        legend.entries.push_back(lineSample(way.name, {content.colourOf(*way.player, plan.settings), 1.2}));
        legend.entries.back().look = Legend::Look::mark;
    }

    constexpr double samplePitch = 16;
    if (content.notes.lastPlaced) legend.entries.push_back(frameSample("Last piece", lastPiecePen(samplePitch)));
    for (int player = 0; player < std::ssize(content.notes.nextCells); ++player) {
        legend.entries.push_back(
            frameSample(fmt::format("{}, next cell", content.names[player]),
                        nextCellPen(samplePitch, content.colourOf(player, plan.settings), player)));
    }
    return legend;
}

}  // namespace whorl
