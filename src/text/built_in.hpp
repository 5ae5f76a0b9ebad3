#pragma once

#include <span>
#include <string_view>

namespace whorl {

/// A data file that the build put into the library.
struct BuiltInFile {
    std::string_view path;  ///< From the top of the source tree.
    std::string_view text;
};

std::span<const BuiltInFile> builtInFiles();

std::string_view version();

/// Empty if there is no such file.
inline std::string_view builtInFile(std::string_view path) {
    for (const BuiltInFile& file : builtInFiles()) {
        if (file.path == path) return file.text;
    }
    return {};
}

}  // namespace whorl
