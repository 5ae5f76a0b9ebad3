#include "jobs/recipe/picture.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "jobs/catalogue/catalogue.hpp"
#include "jobs/recipe/options.hpp"
#include "jobs/recipe/recipe_text.hpp"
#include "render/colour/palette_file.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t mostPanels = 52;

void checkNames(const Recipe& recipe) {
    for (const auto& [name, value] : recipe.options) {
        if (optionNamed(recipe.command, name).kind != Option::Kind::repeated && recipe.options.count(name) > 1) {
            throw UsageError(fmt::format("--{} is given more than once", name));
        }
    }
    for (std::vector<std::string> given : exclusiveOptions()) {
        std::erase_if(given, [&](const std::string& name) {
            return !recipe.options.contains(name) || valueOf(recipe, name) == "false";
        });
        if (given.size() > 1)
            throw UsageError(fmt::format("--{} cannot be used together; give one", joined(given, " and --")));
    }
    for (const Option* const option : optionsOf(recipe.command)) {
        if (option->kind == Option::Kind::positional && !recipe.options.contains(std::string(option->name))) {
            throw UsageError(fmt::format("{} needs its {}: {}", recipe.command, option->name, option->argument));
        }
    }
}

std::size_t seatsIn(const Recipe& recipe) {
    Picture scratch;
    applyOption(optionNamed(recipe.command, "pieces"), scratch, valueOf(recipe, "pieces"));
    return scratch.game.pieces.size();
}

/// A preset's attack matrix goes only with its number of players.
Recipe withPresetSpeltOut(Recipe recipe) {
    if (!recipe.options.contains("preset")) return recipe;
    const CatalogueEntry& preset = presetNamed(valueOf(recipe, "preset"));
    recipe.options.erase("preset");
    for (const auto& [name, value] : preset.gameOptions()) {
        const bool misfit =
            name == "attacks" && recipe.options.contains("pieces") && seatsIn(recipe) != split(value, ',').size();
        if (!recipe.options.contains(name) && !misfit) recipe.options.emplace(name, value);
    }
    return recipe;
}

/// The defaults that depend on other options.
void setDefaults(Picture& picture) {
    const Recipe& recipe = picture.recipe;
    const bool mex = folded(valueOf(recipe, "rule")) == "mex";
    if (mex) picture.game.pieces.resize(1);
    picture.palette = palette(mex ? "dusk" : folded(valueOf(recipe, "colour-by")) == "turn" ? "tide" : "classic");
    if (recipe.command == "diagram") picture.frame = Frame::shells(5);
    if (recipe.command == "animate") picture.fit = Fit{{600, 600}};
    if (recipe.command == "animate" && folded(valueOf(recipe, "motion")) != "zoom") picture.frame = Frame::shells(37);
    if (folded(valueOf(recipe, "board")) == "hilbert" && picture.frame.kind() == Frame::Kind::shells)
        picture.frame = Frame::shells(recipe.command == "diagram" ? 4 : 6);
}

/// Players go by their colour where it has a name, and by their piece where the pieces differ.
void namePlayers(Picture& picture) {
    const std::vector<Piece>& pieces = picture.game.pieces;
    if (picture.game.rule == Rule::mex) {
        picture.names.clear();
        return;
    }
    if (!picture.names.empty()) {
        if (picture.names.size() == 1 && pieces.size() > 1) picture.names = words(picture.names.front());
        if (picture.names.size() == pieces.size() && !contains(picture.names, "")) return;
        throw UsageError(fmt::format("--names: give one name for each of {}", counted(std::ssize(pieces), "player")));
    }
    const PaletteFile classic = builtInPalette("classic");
    const bool alike = std::ranges::count(pieces, pieces[0].name, &Piece::name) == std::ssize(pieces);
    const std::size_t needed = pieces.size() + 1;
    const bool byColour = picture.palette.size() >= needed && !classic.names[pieces.size()].empty() &&
                          std::equal(&classic.colours[1], &classic.colours[1] + pieces.size(), &picture.palette[1]);
    for (std::size_t player = 1; player < needed; ++player) {
        const std::string name = byColour ? classic.names[player] : fmt::format("Player {}", player);
        picture.names.push_back(alike ? name : fmt::format("{} ({})", name, pieces[player - 1].name));
    }
}

void spellOutPaletteFile(Picture& picture, const IndexScheme& scheme) {
    if (!isPalettePath(valueOf(picture.recipe, "palette"))) return;
    const std::size_t used = scheme.isScale() ? picture.palette.size() : scheme.players + 1;
    std::vector<std::string> colours;
    for (std::size_t i = 1; i < used; ++i) colours.push_back(toText(picture.palette[i]));
    picture.recipe.options.erase("palette");
    picture.recipe =
        with(with(picture.recipe, "colours", joined(colours, ",")), "background", toText(picture.palette[0]));
}

/// The command line does not take 4k as a size, but a stored recipe may have it, and it meant 4000.
void spellOutSize(Picture& picture) {
    for (const char* const name : {"fit", "size"}) {
        if (folded(valueOf(picture.recipe, name)).ends_with('k') && !picture.fit->crops)
            picture.recipe = with(picture.recipe, name, std::to_string(picture.fit->size.width));
    }
}

void finishGame(Picture& picture) {
    const IndexScheme scheme = picture.scene().scheme();
    if (picture.recipe.options.contains("colours") && std::ssize(picture.palette) <= scheme.players &&
        !scheme.isScale()) {
        throw UsageError(
            fmt::format("--colours: {} are needed, one for each player", counted(scheme.players, "colour")));
    }
    colourTable(scheme, picture.palette);
    namePlayers(picture);
    spellOutPaletteFile(picture, scheme);
    spellOutSize(picture);
    if (picture.zoom != 1 && !picture.fit) throw UsageError("--zoom needs --fit");
    const Outlines& outlines = picture.png.outlines;
    if (picture.tiles && (outlines.every > 0 || !outlines.shells.empty()))
        throw UsageError("--tiles shows the cells alone, without outlines");
    if (picture.recipe.command == "animate" && picture.animation.motion == Animation::Motion::turns &&
        scheme.kind == IndexScheme::Kind::mex) {
        throw UsageError("the mex rule has no turns; give --motion zoom");
    }
}

void finishPlate(Picture& picture) {
    std::vector<Picture>& panels = picture.plate.panels;
    if (panels.empty() || panels.size() > mostPanels)
        throw UsageError(fmt::format("a plate needs from 1 to {} of --panel", mostPanels));
    picture.recipe.options.erase("panel");
    for (Picture& panel : panels) {
        choose("kind of panel", panel.recipe.command, {"diagram", "stats", "friendly", "plies"});
        try {
            panel = readPicture(panel.recipe);
        } catch (const UsageError& error) {
            throw UsageError(fmt::format("panel {}: {}", &panel - panels.data() + 1, error.what()));
        }
        picture.recipe.options.emplace("panel", encodeRecipe(panel.recipe));
    }
}

}  // namespace

Picture readPicture(const Recipe& recipe) {
    checkNames(recipe);
    Picture picture;
    picture.recipe = withPresetSpeltOut(recipe);
    setDefaults(picture);
    for (const Option* const option : optionsOf(recipe.command)) {
        const auto [first, last] = picture.recipe.options.equal_range(std::string(option->name));
        for (auto given = first; given != last; ++given) applyOption(*option, picture, given->second);
    }
    if (picture.showsGame()) finishGame(picture);
    if (recipe.command == "plate") finishPlate(picture);
    if (picture.friendlyLook.proof && picture.friendlyProblem.need != 2)
        throw UsageError("--proof is known only for --need 2");
    return picture;
}

const std::vector<std::string>& drawingCommands() {
    static const std::vector<std::string> commands{"render", "diagram",  "animate", "plate",
                                                   "stats",  "friendly", "plies"};
    return commands;
}

}  // namespace whorl
