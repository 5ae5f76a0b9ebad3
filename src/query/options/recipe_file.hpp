#pragma once

#include "whorl/recipe.hpp"

/// The recipe that a picture file carries.
namespace whorl {

constexpr std::string_view recipeMarker = "whorl-recipe:";

/// "whorl-recipe:1:", the encoded recipe and "!". It needs no escaping in any format.
std::string recipeComment(const Recipe& recipe);
/// Finds such a comment in a file's bytes, and checks it like any other input.
Recipe recipeIn(std::string_view bytes);

}  // namespace whorl
