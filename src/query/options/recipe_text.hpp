#pragma once

#include "whorl/recipe.hpp"

/// The ways that a recipe is written down.
namespace whorl {

/// "diagram;shells=8;title=Eight%20shells": the command, then the options, percent-encoded.
std::string encodeRecipe(const Recipe& recipe);
/// The command may be left out, and is then "diagram".
Recipe decodeRecipe(std::string_view text);

/// The command line without its output, quoted for a POSIX shell.
std::string commandLine(const Recipe& recipe);
std::string commandLine(const Recipe& recipe, const std::string& output);

}  // namespace whorl
