#include <fmt/format.h>

#include "batch/gallery/gallery.hpp"
#include "core/support/text.hpp"
#include "query/options/options.hpp"
#include "query/options/recipe_text.hpp"
#include "system/files.hpp"
#include "system/files.hpp"
#include "text/escape.hpp"

namespace whorl {
namespace {

std::string keysOf(const Recipe& recipe) {
    std::string text = fmt::format("command = {}\n", quoteString(recipe.command));
    std::string panels;
    for (const Option* const option : optionsOf(recipe.command)) {
        std::vector<std::string> values;
        const auto [first, last] = recipe.options.equal_range(std::string(option->name));
        for (auto given = first; given != last; ++given) {
            if (option->name == "panel") {
                panels += fmt::format("\n[[figure.panel]]\n{}", keysOf(decodeRecipe(given->second)));
            } else {
                values.push_back(option->kind == Option::Kind::toggle ? folded(given->second)
                                                                      : quoteString(given->second));
            }
        }
        if (values.empty()) continue;
        text +=
            fmt::format("{} = {}\n", option->name,
                        option->kind == Option::Kind::repeated ? fmt::format("[{}]", joined(values, ", ")) : values[0]);
    }
    return text + panels;
}

}  // namespace

std::string galleryEntry(const Recipe& recipe, const std::filesystem::path& file) {
    const std::vector<std::string> formats = formatsOf(readJob(recipe));
    const std::string format = contains(formats, extensionOf(file)) ? extensionOf(file) : formats.front();
    return fmt::format("[[figure]]\nname = {}\ncaption = \"\"\nformats = [{}]\n{}",
                       quoteString(figureNameFrom(file.stem().string())), quoteString(format), keysOf(recipe));
}

}  // namespace whorl
