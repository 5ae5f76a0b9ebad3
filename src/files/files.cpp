#include "files/files.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {

namespace fs = std::filesystem;

void cannot(std::string_view verb, const fs::path& path, std::error_code cause) {
    const bool noFolder = verb == "write" && cause == std::errc::no_such_file_or_directory;
    throw Error(fmt::format("cannot {} {}: {}", verb, inQuotes(path.string()),
                            noFolder ? "its folder does not exist" : cause.message()));
}

std::string extensionOf(const fs::path& path) {
    const std::string extension = folded(path.extension().string());
    return extension.empty() ? extension : extension.substr(1);
}

void makeFolder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) cannot("make the folder", path, error);
}

std::string readTextFile(const fs::path& path) {
    constexpr std::size_t largest = 16'000'000;
    std::ifstream in(path, std::ios::binary);
    std::string text;
    for (std::array<char, 4096> block{}; in && text.size() <= largest;) {
        in.read(block.data(), block.size());
        text.append(block.data(), in.gcount());
    }
    if (text.size() > largest)
        throw UsageError(fmt::format("{} is larger than {}", inQuotes(path.string()), byteSize(largest)));
    if (!in.eof()) cannot("read", path);
    if (text.find('\0') != std::string::npos)
        throw UsageError(fmt::format("{} is not UTF-8 text; save it as UTF-8", inQuotes(path.string())));
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return text.starts_with(byteOrderMark) ? text.substr(byteOrderMark.size()) : text;
}

}  // namespace whorl
