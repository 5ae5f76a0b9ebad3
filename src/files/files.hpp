#pragma once

#include <cerrno>
#include <filesystem>
#include <string>
#include <string_view>

namespace whorl {

/// The extension in lower case, without its dot.
std::string extensionOf(const std::filesystem::path& path);

/// Makes a folder and those above it.
void makeFolder(const std::filesystem::path& path);

inline std::error_code lastError() { return {errno, std::generic_category()}; }
/// Throws "cannot VERB PATH: CAUSE".
[[noreturn]] void cannot(std::string_view verb, const std::filesystem::path& path, std::error_code cause = lastError());

/// A small text file, without its byte-order mark.
std::string readTextFile(const std::filesystem::path& path);

}  // namespace whorl
