#include "query/options/recipe_text.hpp"

#include "core/support/text.hpp"

namespace whorl {

std::string valueOf(const Recipe& recipe, const std::string& name) {
    const auto found = recipe.options.find(name);
    return found == recipe.options.end() ? "" : std::string(trimmed(found->second));
}

Recipe without(Recipe recipe, std::initializer_list<const char*> names) {
    for (const char* const name : names) recipe.options.erase(name);
    return recipe;
}

Recipe with(Recipe recipe, const std::string& name, const std::string& value) {
    recipe.options.erase(name);
    recipe.options.emplace(name, value);
    return recipe;
}

}  // namespace whorl
