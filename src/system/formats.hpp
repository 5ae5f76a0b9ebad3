#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace whorl {

/// The format that a path asks for. A pipe or device without an extension gets the usual one.
std::string formatFor(const std::vector<std::string>& formats, const std::filesystem::path& path);

}  // namespace whorl
