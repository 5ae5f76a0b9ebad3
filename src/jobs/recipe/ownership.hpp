#pragma once

#include <filesystem>

namespace whorl {

/// Whether whorl wrote a file. Only such files are replaced unasked. A paper that includes a figure may hold the
/// figure's recipe, so the recipe must be just where whorl puts it.
bool madeByWhorl(const std::filesystem::path& path);

/// Throws if the path exists and whorl did not make the witness, which is the file itself or one in the folder.
void requireOwn(const std::filesystem::path& path, const std::filesystem::path& witness);

}  // namespace whorl
