#pragma once

#include "whorl/recipe.hpp"

namespace whorl {

/// The recipe with an option set, replacing any that it had.
Recipe with(Recipe recipe, const std::string& name, const std::string& value);
Recipe without(Recipe recipe, std::initializer_list<const char*> names);
/// Empty if the recipe lacks the option.
std::string valueOf(const Recipe& recipe, const std::string& name);

}  // namespace whorl
