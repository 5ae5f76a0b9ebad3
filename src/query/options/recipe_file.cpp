#include "query/options/recipe_text.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/options/job.hpp"
#include "query/options/recipe_text.hpp"
#include "raster/palette_file.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::string_view formatVersion = "1";

/// A recipe from somebody else's picture must not make whorl open a file.
void refusePaths(const Recipe& recipe, bool isPanel) {
    for (const auto& [name, value] : recipe.options) {
        if (name == "palette" && isPalettePath(value)) throw UsageError("it names a palette file");
        if (name == "panel" && !isPanel) refusePaths(decodeRecipe(value), true);
    }
}

}  // namespace

std::string recipeComment(const Recipe& recipe) {
    return fmt::format("{}{}:{}!", recipeMarker, formatVersion, encodeRecipe(recipe));
}

Recipe recipeIn(std::string_view bytes) {
    const std::size_t start = bytes.find(recipeMarker);
    const std::size_t end = bytes.find('!', start);
    if (end == std::string_view::npos) throw Error("it holds no whorl recipe");
    std::string text;
    for (const std::string& line :
         split(bytes.substr(start + recipeMarker.size(), end - start - recipeMarker.size()), '\n')) {
        text += line.starts_with("%%+ ") ? line.substr(4) : line == "%%+" ? "" : line;  // EPS continues long comments
    }
    const std::string version = text.substr(0, text.find(':'));
    if (version != formatVersion)
        throw Error(fmt::format("its recipe has format {}, which needs a later whorl", inQuotes(version)));
    try {
        Recipe recipe = decodeRecipe(text.substr(std::min(version.size() + 1, text.size())));
        refusePaths(recipe, false);
        readJob(recipe);
        return recipe;
    } catch (const UsageError& error) {
        throw Error(fmt::format("its recipe is not valid: {}", error.what()));
    }
}

}  // namespace whorl
