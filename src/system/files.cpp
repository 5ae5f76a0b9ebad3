#include "system/files.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "core/support/text.hpp"
#include "raster/palette_file.hpp"
#include "system/draft.hpp"
#include "system/files.hpp"
#include "system/output.hpp"
#include "text/latex.hpp"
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
    const std::unique_lock lock = uninterrupted();  // or it could bring an abandoned draft back
    std::error_code error;
    fs::create_directories(path, error);
    if (error) cannot("make the folder", path, error);
}

void requireWritable(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) cannot("write", path, std::make_error_code(std::errc::is_a_directory));
    if (fs::exists(path, ignored) && access(path.c_str(), W_OK) != 0) cannot("write", path);
}

bool liesWithin(const fs::path& name) { return name.is_relative() && std::ranges::find(name, "..") == name.end(); }

std::vector<std::string> filesBelow(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, missing)) {
        if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(folder).string());
    }
    return names;
}

void readBlocks(const fs::path& path, const std::function<bool(std::string_view)>& take) {
    std::ifstream in(path, std::ios::binary);
    for (std::array<char, 16'384> block{}; in;) {
        in.read(block.data(), block.size());
        if (!take({block.data(), static_cast<std::size_t>(in.gcount())})) return;
    }
    if (!in.eof()) cannot("read", path);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(utf8::starts_with_bom(text.begin(), text.end()) ? sizeof utf8::bom : 0);
}

std::string readTextFile(const fs::path& path, std::string_view advice) {
    constexpr std::size_t largest = 16'000'000;
    std::string text;
    readBlocks(path, [&](std::string_view block) { return text.append(block).size() <= largest; });
    if (text.size() > largest)
        throw UsageError(fmt::format("{} is larger than {}", inQuotes(path.string()), byteSize(largest)));
    if (text.find('\0') != std::string::npos) {
        const bool utf16 = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
        throw UsageError(
            fmt::format("{} is not UTF-8 text; {}", inQuotes(path.string()), utf16 ? "save it as UTF-8" : advice));
    }
    return std::string(withoutByteOrderMark(text));
}

std::string readPaletteFile(std::string_view path, std::string_view advice) { return readTextFile(path, advice); }

std::filesystem::path drawingOf(const std::filesystem::path& figure) {
    return figure.parent_path() / fmt::format("{}{}.pdf", figure.stem().string(), latex::drawingSuffix);
}

std::string formatFor(const std::vector<std::string>& formats, const std::filesystem::path& path) {
    std::string extension = extensionOf(path);
    if (contains(formats, extension)) return extension;
    if (isStream(path) && formats.front() != "dzi") return formats.front();
    const auto isAmong = [&](const std::vector<std::string>& some) { return contains(some, extension); };
    std::string hint;
    if (extension == "dzi") hint = "; Deep Zoom needs a render with tiles";
    if (isAmong({"pdf", "svg", "eps", "tex"})) hint = "; 'whorl diagram' writes that format";
    if (isAmong({"mp4", "gif"})) hint = "; 'whorl animate' writes that format";
    if (isAmong({"jpg", "jpeg", "webp", "avif", "tif", "tiff", "bmp"}) && contains(formats, "png"))
        hint = fmt::format("; write {}, which keeps every cell exact",
                           inQuotes(std::filesystem::path(path).replace_extension("png").string()));
    throw UsageError(fmt::format("{} must end in .{}{}", inQuotes(path.string()), joined(formats, " or ."), hint));
}

}  // namespace whorl
