#pragma once

#include "jobs/recipe/picture.hpp"

namespace whorl {

/// One option, as the command line, gallery files and recipes all know it.
struct Option {
    enum class Kind : std::uint8_t {
        value,  ///< A gallery file may give it as text, a number or a list.
        text,
        repeated,
        toggle,
        positional,
    };

    std::string_view name;
    std::string_view argument;  ///< What the help calls the value.
    std::string_view help;
    void (*apply)(Picture& picture, const std::string& value);
    Kind kind = Kind::value;
};

struct OptionGroup {
    std::string_view title;
    std::string_view commands;  ///< Those that take these options, separated by commas.
    std::vector<Option> options;
};

/// In the order in which they apply, so that later options override earlier ones.
const std::vector<OptionGroup>& optionGroups();

bool takes(std::string_view command, const OptionGroup& group);

/// The options of a command, in order.
std::vector<const Option*> optionsOf(std::string_view command);

/// Null if the command has no such option.
const Option* findOption(std::string_view command, std::string_view name);

/// Throws a UsageError, with the nearest name, if the command has no such option.
const Option& optionNamed(std::string_view command, std::string_view name);

/// Whether it is one of those that a preset stands for.
bool isGameOption(std::string_view name);

/// Options of which a picture can have only one.
const std::vector<std::vector<std::string>>& exclusiveOptions();

/// Applies an option, and puts its name before any error.
void applyOption(const Option& option, Picture& picture, const std::string& value);

}  // namespace whorl
