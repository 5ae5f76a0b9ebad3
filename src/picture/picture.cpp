#include "picture/picture.hpp"

#include <fmt/core.h>

#include "picture/options.hpp"
#include "support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

void allowOneOf(const Recipe& recipe, std::initializer_list<const char*> names) {
    std::vector<std::string> given;
    for (const char* const name : names) {
        if (recipe.options.contains(name)) given.push_back(fmt::format("--{}", name));
    }
    if (given.size() > 1) throw UsageError(fmt::format("{} cannot be used together; give one", joined(given, " and ")));
}

}  // namespace

bool takes(std::string_view command, const OptionGroup& group) {
    const std::vector<std::string> commands = split(group.commands, ',');
    return std::ranges::find(commands, command) != commands.end();
}

std::vector<const Option*> optionsOf(std::string_view command) {
    std::vector<const Option*> options;
    for (const OptionGroup& group : optionGroups()) {
        if (!takes(command, group)) continue;
        for (const Option& option : group.options) options.push_back(&option);
    }
    return options;
}

const Option& optionNamed(std::string_view command, std::string_view name) {
    std::vector<std::string> names;
    for (const Option* const option : optionsOf(command)) {
        if (option->name == name) return *option;
        names.emplace_back(option->name);
    }
    throw UsageError(fmt::format("{} has no option {}{}", command, inQuotes(name), suggestion(name, names)));
}

void applyOption(const Option& option, Picture& picture, const std::string& value) {
    try {
        option.apply(picture, value);
    } catch (const UsageError& error) {
        throw UsageError(
            fmt::format("{}{}: {}", option.kind == Option::Kind::positional ? "" : "--", option.name, error.what()));
    }
}

Picture readPicture(const Recipe& recipe) {
    for (const auto& [name, value] : recipe.options) {
        if (optionNamed(recipe.command, name).kind != Option::Kind::repeated && recipe.options.count(name) > 1) {
            throw UsageError(fmt::format("--{} is given more than once", name));
        }
    }
    allowOneOf(recipe, {"cells", "shells", "window"});

    Picture picture;
    picture.palette = palette();
    for (const Option* const option : optionsOf(recipe.command)) {
        const auto [first, last] = recipe.options.equal_range(std::string(option->name));
        for (auto given = first; given != last; ++given) applyOption(*option, picture, given->second);
    }
    return picture;
}

}  // namespace whorl
