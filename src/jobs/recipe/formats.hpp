#pragma once

#include "jobs/recipe/picture.hpp"

namespace whorl {

/// The formats that a picture can be written in; the first is the usual one.
std::vector<std::string> formatsOf(const Picture& picture);

/// The format that a path asks for. A pipe or device without an extension gets the usual one.
std::string formatFor(const std::vector<std::string>& formats, const std::filesystem::path& path);

}  // namespace whorl
