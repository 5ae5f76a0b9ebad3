#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/options/job.hpp"
#include "raster/palette_file.hpp"

namespace whorl {

Scene sceneOf(const Subject& subject) { return {subject.simulation, frameOf(subject), subject.view}; }

Palette usualPalette(const Game& game, const View& view) {
    return palette(!hasPlayers(game) ? "dusk" : view.colourBy == ColourBy::turn ? "tide" : "classic");
}

ColourTable coloursOf(const Subject& subject, const IndexScheme& scheme) {
    IndexScheme scale = scheme;
    if (subject.largestValue) scale.indices = *subject.largestValue + 1;
    ColourTable colours = colourTable(scale, subject.palette);
    colours.resize(scheme.indices, Colour(colours.back()));
    return colours;
}

std::vector<std::string> plainNamesOf(const Subject& subject) {
    const Game& game = subject.simulation.game();
    if (!subject.names.empty() || !hasPlayers(game)) return subject.names;
    const PaletteFile classic = builtInPalette("classic");
    const Palette used = subject.palette.empty() ? usualPalette(game, subject.view) : subject.palette;
    const int players = game.players();
    std::vector<std::string> names;
    for (int player = 1; player <= players && player < std::ssize(used); ++player) {
        const auto same = std::find(classic.colours.begin() + 1, classic.colours.end(), used[player]);
        const std::string name = same == classic.colours.end() ? "" : classic.names[same - classic.colours.begin()];
        if (!name.empty() && !contains(names, name)) names.push_back(name);
    }
    if (std::ssize(names) == players) return names;
    names.clear();
    for (int player = 1; player <= players; ++player) names.push_back(fmt::format("Player {}", player));
    return names;
}

std::vector<std::string> namesOf(const Subject& subject) {
    std::vector<std::string> names = plainNamesOf(subject);
    const Game& game = subject.simulation.game();
    const bool alike = std::ranges::count(game.pieces, game.pieces[0].name, &Piece::name) == std::ssize(game.pieces);
    if (!subject.names.empty() || alike) return names;
    std::vector<std::vector<std::string>> armies(names.size());
    for (std::size_t seat = 0; seat < game.pieces.size(); ++seat) {
        std::vector<std::string>& army = armies[game.teams.empty() ? seat : game.teams[seat] - 1];
        if (!contains(army, game.pieces[seat].name)) army.push_back(game.pieces[seat].name);
    }
    for (std::size_t player = 0; player < names.size(); ++player)
        names[player] += fmt::format(" ({})", joined(armies[player], ", "));
    return names;
}

}  // namespace whorl
