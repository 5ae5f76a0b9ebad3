#include "text/latex.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "text/escape.hpp"
#include "text/latex_characters.hpp"
#include "whorl/error.hpp"

namespace whorl::latex {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// One character with its accents.
struct Glyph {
    enum class Mode : std::uint8_t { text, t1, maths, lacking };

    std::string source;
    Mode mode = Mode::text;

    [[nodiscard]] std::string command() const {
        if (mode == Mode::maths) return fmt::format(R"(\ensuremath{{{}}})", source);
        return mode == Mode::t1 ? fmt::format(R"({{\fontencoding{{T1}}\selectfont {}}})", source) : source;
    }

    /// False if the accent cannot stand on it.
    bool take(const Accent& accent) {
        const bool letter = source.size() == 1 && isPlain(source[0], "");
        if (mode == Mode::lacking || source.empty()) return false;
        if (mode == Mode::maths || (accent.inText.empty() && letter)) {
            if (accent.inMaths.empty()) return false;
            *this = {fmt::format(R"(\{}{{{}}})", accent.inMaths, source), Mode::maths};
            return true;
        }
        // LaTeX cannot stack accents in text.
        if (!letter) return false;
        *this = {fmt::format(R"(\{}{{{}}})", accent.inText, source), accent.inText == "k" ? Mode::t1 : mode};
        return true;
    }
};

std::string encoded(char32_t character) {
    std::string text;
    utf8::append(character, std::back_inserter(text));
    return text;
}

std::u32string decoded(std::string_view text) {
    std::u32string characters;
    utf8::utf8to32(text.begin(), text.end(), std::back_inserter(characters));
    return characters;
}

std::optional<std::string> lookUp(std::string_view table, char32_t character) {
    const std::size_t at = table.find(encoded(character) + ' ');
    return at == npos ? std::nullopt : std::optional(words(table.substr(at, 32)).at(1));
}

Glyph glyphOf(char32_t character) {
    using enum Glyph::Mode;
    if (const std::optional<std::string> sign = lookUp(signs, character)) return {*sign, maths};
    if (const std::optional<std::string> letter = lookUp(t1Letters, character)) return {*letter, t1};
    if (const std::optional<std::string> letter = lookUp(blackboard, character))
        return {fmt::format(R"(\mbox{{\usefont{{U}}{{msb}}{{m}}{{n}}{}}})", *letter), maths};
    if (thinSpaces.find(character) != npos) return {R"(\,)"};
    if (invisibles.find(character) != npos) return {};
    for (std::size_t i = 0; i < knownRanges.size(); i += 2) {
        if (character >= knownRanges[i] && character <= knownRanges[i + 1]) return {encoded(character)};
    }
    return {fmt::format(R"(\whorlletter{{{}}}{{{:04X}}})", encoded(character), std::uint32_t{character}), lacking};
}

/// The characters that are lacking are added to a list, if there is one.
std::string spelt(std::string_view source, std::string* lacking = nullptr) {
    std::string result;
    Glyph last;
    for (const char32_t character : decoded(source)) {
        const auto accent = std::ranges::find(accents, character, &Accent::mark);
        if (accent != accents.end() && last.take(*accent)) continue;
        result += last.command();
        last = character < 128 ? Glyph{encoded(character)} : glyphOf(character);
        if (lacking != nullptr && last.mode == Glyph::Mode::lacking && lacking->find(encoded(character)) == npos)
            *lacking += encoded(character);
    }
    return result + last.command();
}

}  // namespace

std::string escaped(std::string_view text) {
    // clang-format off
    std::string result = replaced(text, {
        {'\\', R"(\textbackslash{})"}, {'{', R"(\{)"}, {'}', R"(\})"}, {'$', R"(\$)"}, {'&', R"(\&)"}, {'#', R"(\#)"},
        {'%', R"(\%)"}, {'_', R"(\texttt{\char95})"}, {'^', R"(\texttt{\char94})"}, {'~', R"(\texttt{\char126})"},
        {'"', R"(\texttt{\char34})"}, {'<', R"(\textless{})"}, {'>', R"(\textgreater{})"}, {'|', R"(\textbar{})"},
        {'`', "{`}"}, {'\n', " "}});
    // clang-format on
    // Hyphens must not join into a dash.
    for (std::size_t at = 0; (at = result.find("--", at)) != npos;) result.insert(++at, "{}");
    return spelt(result);
}

std::string withSignsSpelt(std::string_view source) { return spelt(source); }

std::string lackingIn(std::string_view text) {
    std::string lacking;
    spelt(text, &lacking);
    return lacking;
}

std::optional<std::string> signOfCommand(std::string_view name) {
    static const std::vector<std::string> table = words(signs);
    const auto found = std::ranges::find(table, fmt::format("\\{}", name));
    return found == table.end() ? std::nullopt : std::optional(*std::prev(found));
}

void requireBalanced(std::string_view source) {
    int depth = 0;
    int dollars = 0;
    for (std::size_t at = 0; at < source.size() && depth >= 0; ++at) {
        const char letter = source[at];
        if (letter == '\\') ++at;
        if (letter == '%') at = std::min(source.find('\n', at), source.size());
        depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
        dollars += letter == '$' ? 1 : 0;
    }
    if (depth != 0 || dollars % 2 != 0) {
        throw UsageError(
            fmt::format("the {} in {} do not pair up", depth != 0 ? "braces" : "dollar signs", inQuotes(source)));
    }
}

}  // namespace whorl::latex
