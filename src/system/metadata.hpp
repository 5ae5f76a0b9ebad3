#pragma once

#include <filesystem>
#include <string>

namespace whorl {

/// The part of a picture that holds the marker, if any does. Other programs move, compress and escape such text.
std::string metadataOf(const std::filesystem::path& path, std::string_view marker);

}  // namespace whorl
