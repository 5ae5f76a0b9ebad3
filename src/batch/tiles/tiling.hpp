#pragma once

#include "query/options/job.hpp"

namespace whorl {

/// Writes NAME.dzi, and beside it the folder NAME_files and the page NAME.html.
void renderTiles(const Render& job, const Recipe& recipe, const std::filesystem::path& path,
                 const Execution& execution);

std::filesystem::path tilesOf(const std::filesystem::path& descriptor);
std::filesystem::path pageOf(std::filesystem::path descriptor);

/// What writing the .dzi file of that name in the folder would replace or delete: its page, and all that is named
/// like one of its tiles.
std::vector<std::string> companionsOfDeepZoom(const std::filesystem::path& folder, const std::string& name);

}  // namespace whorl
