#include "query/options/recipe_text.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/options/options.hpp"
#include "text/escape.hpp"
#include "whorl/error.hpp"

namespace whorl {

std::string encodeRecipe(const Recipe& recipe) {
    std::string text = recipe.command;
    for (const auto& [name, value] : recipe.options)
        text += fmt::format(";{}={}", name, percentEncoded(value, ",:/+*^#"));
    // XML comments cannot hold two hyphens in a row.
    for (std::size_t at = 0; (at = text.find("--", at)) != std::string::npos;) text.replace(at, 1, "%2D");
    return text;
}

Recipe decodeRecipe(std::string_view text) {
    Recipe recipe{"diagram"};
    bool first = true;
    for (const std::string& part : split(text, ';')) {
        const std::size_t equals = part.find('=');
        if (equals != std::string::npos) {
            recipe.options.emplace(folded(part.substr(0, equals)), percentDecoded(part.substr(equals + 1)));
        } else if (first) {
            recipe.command = kindNamed(part).command;
        } else if (!part.empty()) {
            throw UsageError(fmt::format("{} is not of the form name=value", inQuotes(part)));
        }
        first = false;
    }
    return recipe;
}

std::string commandLine(const Recipe& recipe) {
    std::string line = fmt::format("whorl {}", recipe.command);
    for (const Option* const option : optionsOf(recipe.command)) {
        const auto [first, last] = recipe.options.equal_range(std::string(option->name));
        for (auto given = first; given != last; ++given) {
            const std::string& value = given->second;
            if (option->kind == Option::Kind::toggle) {
                line += fmt::format(" --{}{}", folded(value) == "true" ? "" : "no-", option->name);
            } else if (option->kind == Option::Kind::positional) {
                line += fmt::format(" {}", quoteForShell(value));
            } else {
                line +=
                    fmt::format(" --{}{}{}", option->name, value.starts_with('-') ? '=' : ' ', quoteForShell(value));
            }
        }
    }
    return line;
}

std::string commandLine(const Recipe& recipe, const std::string& output) {
    return fmt::format("{} -o {}{}", commandLine(recipe), output.starts_with('-') ? "./" : "", quoteForShell(output));
}

}  // namespace whorl
