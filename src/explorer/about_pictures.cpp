// Pictures to take away, and pictures that are brought back.
#include <fmt/format.h>

#include "core/support/text.hpp"
#include "explorer/exchange.hpp"
#include "jobs/gallery/gallery.hpp"
#include "jobs/recipe/options.hpp"
#include "jobs/recipe/reading.hpp"
#include "jobs/recipe/recipe_file.hpp"
#include "jobs/recipe/recipe_text.hpp"
#include "whorl/error.hpp"

namespace whorl::explorer {
namespace {

Recipe pictureIn(Exchange& exchange) {
    const std::vector<std::string> commands{"render", "diagram", "animate"};
    return exchange.recipe(commands[choose("command", exchange.text("command"), commands)]);
}

/// Videos are left out, because ffmpeg makes them in a file.
Format formatIn(Exchange& exchange) {
    constexpr std::array formats{Format::png, Format::pdf, Format::svg};
    return formats[choose("format", exchange.text("format"), {"png", "pdf", "svg"})];
}

}  // namespace

void answerCommand(Exchange& exchange) {
    const Recipe recipe = pictureIn(exchange);
    const std::string file = exchange.text("file");
    exchange.finish({{"command", commandLine(recipe, file)}, {"galleryEntry", galleryEntry(recipe, file)}});
}

void answerPicture(Exchange& exchange) {
    const Recipe recipe = pictureIn(exchange);
    if (recipe.command == "render" && !recipe.options.contains("fit")) throw UsageError("a picture needs a size");
    const Job job = readJob(recipe, exchange.explorer.borrow(recipe));
    exchange.finish(Json::object(), drawToMemory(job, formatIn(exchange), exchange.execution));
}

void answerRecipe(Exchange& exchange) {
    Recipe recipe = recipeIn(exchange.question);
    if (findOption(recipe.command, "pieces") == nullptr)
        throw Error(fmt::format("it was drawn by 'whorl {}', and is not a picture of one game", recipe.command));
    recipe = standalone(recipe);
    const Subject subject = readSubject(recipe);
    std::erase_if(recipe.options, [](const std::pair<const std::string, std::string>& option) {
        return findOption("explore", option.first) == nullptr && option.first != "turns";
    });
    exchange.finish({{"options", toJson(recipe)},
                     {"extent", toJson(extentOf(Region(subject.simulation.game().board, frameOf(subject))))}});
}

}  // namespace whorl::explorer
