// Pictures to take away, and pictures that are brought back.
#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/answers/exploring.hpp"
#include "query/answers/gallery_entry.hpp"
#include "query/explorer/exchange.hpp"
#include "query/options/recipe_text.hpp"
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
    const Job job = readJob(recipe, exchange.explorer.borrow());
    std::vector<std::string> notes;
    Execution execution = exchange.execution;
    execution.note = [&](std::string_view words) { notes.emplace_back(words); };
    const std::string bytes = exchange.explorer.draw(job, formatIn(exchange), execution);
    exchange.finish({{"notes", notes}}, bytes);
}

void answerRecipe(Exchange& exchange) {
    const Recipe picture = recipeIn(exchange.question);
    const std::optional<Recipe> recipe = exploring(picture);
    if (!recipe)
        throw Error(fmt::format("it was drawn by 'whorl {}', and is not a picture of one game", picture.command));
    exchange.finish(fragmentFor(*recipe));
}

}  // namespace whorl::explorer
