#include "picture/recipe_text.hpp"

#include <fmt/format.h>

#include <fstream>

#include "colour/palette_file.hpp"
#include "picture/options.hpp"
#include "support/escape.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::string_view marker = "whorl-recipe:";
constexpr std::string_view formatVersion = "1";

/// A recipe from somebody else's picture must not make whorl open a file.
void refusePaths(const Recipe& recipe, bool isPanel) {
    for (const auto& [name, value] : recipe.options) {
        if (name == "palette" && isPalettePath(value)) throw UsageError("it names a palette file");
        if (name == "panel" && !isPanel) refusePaths(decodeRecipe(value), true);
    }
}

/// A PDF has its recipe near the end and every other format near the start, so a huge file costs no more.
std::string bothEnds(const std::filesystem::path& path) {
    constexpr std::streamoff reach = 1 << 20;
    std::ifstream in(path, std::ios::binary);
    std::string bytes(2 * reach, '\0');
    in.read(bytes.data(), 2 * reach);
    if (!in.is_open() || in.bad()) failToRead(path);
    if (in.eof()) {
        bytes.resize(in.gcount());
    } else if (bytes.starts_with("%PDF")) {
        in.seekg(-reach, std::ios::end).read(bytes.data() + reach, reach);
    }
    return bytes;
}

}  // namespace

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
            recipe.command = drawingCommands()[choose("command", part, drawingCommands())];
        } else if (!part.empty()) {
            throw UsageError(fmt::format("{} is not of the form name=value", inQuotes(part)));
        }
        first = false;
    }
    return recipe;
}

std::string recipeComment(const Recipe& recipe) {
    return fmt::format("{}{}:{}!", marker, formatVersion, encodeRecipe(recipe));
}

Recipe recipeIn(std::string_view bytes) {
    const std::size_t start = bytes.find(marker);
    const std::size_t end = bytes.find('!', start);
    if (end == std::string_view::npos) throw Error("it holds no whorl recipe");
    std::string text;
    for (const std::string& line : split(bytes.substr(start + marker.size(), end - start - marker.size()), '\n')) {
        text += line.starts_with("%%+ ") ? line.substr(4) : line == "%%+" ? "" : line;  // EPS continues long comments
    }
    const std::string version = text.substr(0, text.find(':'));
    if (version != formatVersion)
        throw Error(fmt::format("its recipe has format {}, which needs a later whorl", inQuotes(version)));
    try {
        Recipe recipe = decodeRecipe(text.substr(std::min(version.size() + 1, text.size())));
        refusePaths(recipe, false);
        readPicture(recipe);
        return recipe;
    } catch (const UsageError& error) {
        throw Error(fmt::format("its recipe is not valid: {}", error.what()));
    }
}

bool madeByWhorl(const std::filesystem::path& path) {
    if (!std::filesystem::is_regular_file(path)) return false;
    const std::string bytes = bothEnds(path);
    return bytes.find(marker) != std::string::npos ||
           bytes.find(R"(name="generator" content="whorl")") != std::string::npos;
}

Recipe readRecipe(const std::filesystem::path& path) {
    const std::string bytes = bothEnds(path);
    try {
        return recipeIn(bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", inQuotes(path.string()), error.what()));
    }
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
