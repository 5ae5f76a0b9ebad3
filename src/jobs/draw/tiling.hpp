#pragma once

#include "jobs/recipe/picture.hpp"

namespace whorl {

/// Writes NAME.dzi, and beside it the folder NAME_files and the page NAME.html.
void renderTiles(const Picture& picture, const std::filesystem::path& path, const Execution& execution);

/// Whether that folder and that page are there.
bool hasItsTiles(const std::filesystem::path& path);

}  // namespace whorl
