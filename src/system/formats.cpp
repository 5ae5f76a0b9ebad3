#include "system/formats.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "system/files.hpp"
#include "system/output.hpp"
#include "whorl/error.hpp"

namespace whorl {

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
