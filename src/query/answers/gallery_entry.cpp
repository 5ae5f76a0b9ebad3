#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/answers/gallery_entry.hpp"
#include "query/options/job.hpp"
#include "query/options/options.hpp"
#include "query/options/recipe_text.hpp"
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

std::string figureNameFrom(std::string_view text) {
    std::string name(text.substr(0, longestName));
    std::ranges::replace_if(
        name, [](char letter) { return !isPlain(letter, "-_"); }, '-');
    return name;
}

std::string galleryEntry(const Recipe& recipe, const std::filesystem::path& file) {
    const std::vector<std::string> formats = formatsOf(readJob(recipe));
    const std::string extension = folded(file.extension().string()).erase(0, 1);
    const std::string format = contains(formats, extension) ? extension : formats.front();
    return fmt::format("[[figure]]\nname = {}\ncaption = \"\"\nformats = [{}]\n{}",
                       quoteString(figureNameFrom(file.stem().string())), quoteString(format), keysOf(recipe));
}

}  // namespace whorl
