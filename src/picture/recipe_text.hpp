#pragma once

#include "whorl/recipe.hpp"

/// The ways that a recipe is written down.
namespace whorl {

/// "diagram;shells=8;title=Eight%20shells": the command, then the options, percent-encoded.
std::string encodeRecipe(const Recipe& recipe);
/// The command may be left out, and is then "diagram".
Recipe decodeRecipe(std::string_view text);

/// What a picture file carries: "whorl-recipe:1:", the encoded recipe and "!". It needs no escaping in any format.
std::string recipeComment(const Recipe& recipe);
/// Finds such a comment in a file's bytes, and checks it like any other input.
Recipe recipeIn(std::string_view bytes);

/// Whether a file has a recipe or the mark of one of whorl's pages. Only such files are replaced unasked.
bool madeByWhorl(const std::filesystem::path& path);

/// The command line without its output, quoted for a POSIX shell.
std::string commandLine(const Recipe& recipe);
std::string commandLine(const Recipe& recipe, const std::string& output);

}  // namespace whorl
