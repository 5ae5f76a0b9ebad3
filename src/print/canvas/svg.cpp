#include "print/canvas/page.hpp"

#include <fmt/format.h>

#include <map>

#include "core/support/text.hpp"
#include "text/escape.hpp"

namespace whorl {
namespace {

/// Cairo numbers surfaces across the whole process, so their names depend on what else was drawn.
std::string renumbered(const std::string& svg) {
    std::map<std::string, std::size_t> numbers;
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = 0; (at = svg.find_first_of("\"#", at)) != std::string::npos;) {
        const std::string_view rest = std::string_view(svg).substr(++at);
        for (const std::string_view kind : {"surface", "image", "source-"}) {
            const std::size_t length = rest.starts_with(kind) ? rest.find_first_not_of("0123456789", kind.size()) : 0;
            if (length <= kind.size()) continue;
            const std::size_t number = numbers.emplace(rest.substr(0, length), numbers.size() + 1).first->second;
            result.append(svg, done, at - done).append(kind).append(std::to_string(number));
            done = at + length;
        }
    }
    return result.append(svg, done);
}

/// Readers built on libxml2 give up when they hold 10 MB, and let go of what they have read only if one of their reads
/// of 4000 bytes ends between two elements.
std::string withRestsBetweenImages(std::string svg) {
    constexpr std::size_t rest = 8192;
    return replaced(std::move(svg), "<image ", std::string(rest, ' ') + "<image ");
}

}  // namespace

std::string mendedSvg(const std::string& svg, const std::string& comment, const std::string& title) {
    std::string bytes = withRestsBetweenImages(renumbered(svg));
    const std::string heading = title.empty() ? "" : fmt::format("\n<title>{}</title>", escapeMarkup(title));
    bytes.insert(bytes.find('>', bytes.find("<svg")) + 1, fmt::format("\n<metadata>{}</metadata>{}", comment, heading));
    return bytes;
}

}  // namespace whorl
