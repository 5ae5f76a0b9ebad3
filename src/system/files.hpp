#pragma once

#include <cerrno>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace whorl {

/// The extension in lower case, without its dot.
std::string extensionOf(const std::filesystem::path& path);

/// Makes a folder and those above it.
void makeFolder(const std::filesystem::path& path);

inline std::error_code lastError() { return {errno, std::generic_category()}; }
/// Throws "cannot VERB PATH: CAUSE".
[[noreturn]] void cannot(std::string_view verb, const std::filesystem::path& path, std::error_code cause = lastError());

/// Throws if it is a folder, or a file that may not be written.
void requireWritable(const std::filesystem::path& path);

/// Whether a name stays inside the folder that it is relative to.
bool liesWithin(const std::filesystem::path& name);

/// The names of all but folders, relative to it. None if there is no such folder.
std::vector<std::string> filesBelow(const std::filesystem::path& folder);

/// Hands a file over in blocks, until it ends or `take` returns false.
void readBlocks(const std::filesystem::path& path, const std::function<bool(std::string_view)>& take);

std::string_view withoutByteOrderMark(std::string_view text);

/// A small text file, without its byte-order mark. The advice is for a file that is not text at all.
std::string readTextFile(const std::filesystem::path& path, std::string_view advice = "save it as UTF-8");

/// The PDF that goes with a .tex figure.
std::filesystem::path drawingOf(const std::filesystem::path& figure);

/// The format that a path asks for. A pipe or device without an extension gets the usual one.
std::string formatFor(const std::vector<std::string>& formats, const std::filesystem::path& path);

}  // namespace whorl
