#include "jobs/recipe/ownership.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "jobs/recipe/recipe_file.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view cairoPdf = "%PDF-1.4\n%\xB5\xED\xAE\xFB";

bool holds(std::string_view bytes, std::string_view part) { return bytes.find(part) != std::string_view::npos; }

}  // namespace

bool madeByWhorl(const std::filesystem::path& path) {
    if (!std::filesystem::is_regular_file(path)) return false;
    const std::string bytes = recipeBytesOf(path);
    if (holds(bytes.substr(0, 256), R"(name="generator" content="whorl")")) return true;  // a page, or figures.tex
    const std::size_t at = bytes.find(recipeMarker);
    if (at == std::string::npos) return false;
    const std::string_view before(bytes.data(), at);
    if (bytes.starts_with("%PDF")) {
        const bool amended = bytes.find("%%EOF", at) != bytes.rfind("%%EOF");
        return bytes.starts_with(cairoPdf) && holds(bytes.substr(at), "/Creator (whorl)") && !amended;
    }
    if (bytes.starts_with("%!PS")) return !holds(before, "%%EndComments");
    if (bytes.starts_with("\x89PNG")) return before.ends_with("tEXtComment\0"sv) && !holds(before, "IDAT");
    if (before.ends_with("<metadata>")) return std::ranges::count(before, '<') == 3;  // after <?xml> and <svg>
    return before == "<!-- " || before.ends_with("</Image>\n<!-- ");                  // beside or in a .dzi
}

void requireOwn(const std::filesystem::path& path, const std::filesystem::path& witness) {
    if (std::filesystem::exists(path) && !madeByWhorl(witness)) {
        throw Error(fmt::format("{} is in the way and whorl did not make it; move it, or choose another name",
                                inQuotes(path.string())));
    }
}

}  // namespace whorl
