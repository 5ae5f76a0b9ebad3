#include "text/maths.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "text/latex.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// Maths is LaTeX already, but must not reach beyond its dollar signs.
std::string contained(const std::string& maths, const std::string& lettering) {
    std::string result;
    int depth = 0;
    for (std::size_t at = 0; at < maths.size() && depth >= 0; ++at) {
        const char letter = maths[at];
        depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
        if (letter == '%' || letter == '#' || letter == '&') result += '\\';
        result += letter == '\n' ? ' ' : letter;
        if (letter == '\\') result += maths[++at];
    }
    if (depth != 0) throw UsageError(fmt::format("the braces in the maths of {} do not pair up", inQuotes(lettering)));
    return fmt::format("${{{}}}$", latex::withSignsSpelt(result));
}

}  // namespace

std::vector<std::string> splitAtDollars(std::string_view text) {
    std::vector<std::string> parts(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool inMaths = parts.size() % 2 == 0;
        if (text[at] == '$') {
            parts.emplace_back();
        } else if (text[at] == '\\' && at + 1 < text.size() && (inMaths || text[at + 1] == '$')) {
            parts.back().append(inMaths ? "\\" : "") += text[++at];
        } else {
            parts.back() += text[at];
        }
    }
    return parts;
}

std::string latexOf(const std::string& lettering) {
    const std::vector<std::string> parts = splitAtDollars(lettering);
    if (parts.size() % 2 == 0) {
        throw UsageError(
            fmt::format(R"(the dollar signs in {} do not pair up; write \$ for the sign itself)", inQuotes(lettering)));
    }
    std::string latex;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i % 2 == 1) latex += contained(parts[i], lettering);
        for (std::size_t from = 0, end = 0; i % 2 == 0 && end != std::string::npos; from = end + 1) {
            end = parts[i].find('\n', from);
            latex.append(from == 0 ? "" : R"(\par\leavevmode{})")
                .append(latex::escaped(parts[i].substr(from, end - from)));
        }
    }
    return latex;
}

}  // namespace whorl
