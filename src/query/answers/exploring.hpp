#pragma once

#include <optional>

#include "whorl/recipe.hpp"

namespace whorl {

/// The options of `whorl explore` that show what a picture shows. Nothing if it is not a picture of one game.
std::optional<Recipe> exploring(const Recipe& picture);

}  // namespace whorl
