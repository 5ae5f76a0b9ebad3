#pragma once

#include "whorl/recipe.hpp"

namespace whorl {

/// Of a figure in a gallery.
constexpr std::size_t longestName = 100;

/// The text with a hyphen for each character that is not safe in a file name, an address and a LaTeX label.
std::string figureNameFrom(std::string_view text);

/// A [[figure]] table that draws the recipe.
std::string galleryEntry(const Recipe& recipe, const std::filesystem::path& file);

}  // namespace whorl
