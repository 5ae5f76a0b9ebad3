#pragma once

#include "whorl/recipe.hpp"

namespace whorl {

/// The recipe that a picture file carries.

/// "whorl-recipe:1:", the encoded recipe and "!". It needs no escaping in any format.
std::string recipeComment(const Recipe& recipe);
/// Finds such a comment in a file's bytes, and checks it like any other input.
Recipe recipeIn(std::string_view bytes);

/// Whether a file has a recipe or the mark of one of whorl's pages. Only such files are replaced unasked.
bool madeByWhorl(const std::filesystem::path& path);

/// Throws if the path exists and whorl did not make the witness, which is the file itself or one in the folder.
void requireOwn(const std::filesystem::path& path, const std::filesystem::path& witness);

}  // namespace whorl
