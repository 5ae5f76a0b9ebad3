#include "jobs/recipe/formats.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "files/files.hpp"
#include "files/output.hpp"
#include "whorl/error.hpp"

namespace whorl {

std::string formatFor(const std::vector<std::string>& formats, const std::filesystem::path& path) {
    std::string extension = extensionOf(path);
    if (contains(formats, extension)) return extension;
    if (isStream(path) && formats.front() != "dzi") return formats.front();
    const bool vector = extension == "pdf" || extension == "svg" || extension == "eps" || extension == "tex";
    const std::string_view hint = extension == "dzi" ? "; Deep Zoom needs a render with tiles"
                                  : vector           ? "; 'whorl diagram' writes that format"
                                                     : "";
    throw UsageError(fmt::format("{} must end in .{}{}", inQuotes(path.string()), joined(formats, " or ."), hint));
}

}  // namespace whorl
