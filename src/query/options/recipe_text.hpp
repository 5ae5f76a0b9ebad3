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

// The recipe that a picture file carries.

constexpr std::string_view recipeMarker = "whorl-recipe:";

/// "whorl-recipe:1:", the encoded recipe and "!". It needs no escaping in any format.
std::string recipeComment(const Recipe& recipe);
/// Finds such a comment in a file's bytes, and checks it like any other input.
Recipe recipeIn(std::string_view bytes);

/// The recipe with an option set, replacing any that it had.
Recipe with(Recipe recipe, const std::string& name, const std::string& value);
Recipe without(Recipe recipe, std::initializer_list<const char*> names);
/// Empty if the recipe lacks the option.
std::string valueOf(const Recipe& recipe, const std::string& name);

}  // namespace whorl
