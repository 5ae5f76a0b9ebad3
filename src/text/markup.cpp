// Simple maths for the formats that LaTeX does not set.
#include "text/maths.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <utility>

#include "core/support/text.hpp"
#include "text/escape.hpp"
#include "text/latex.hpp"

namespace whorl {
namespace {

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool isLetter(char letter) { return isPlain(letter, "") && !isDigit(letter); }

/// Turns simple LaTeX maths into markup that both Pango and browsers read.
class MathsReader {
public:
    explicit MathsReader(std::string_view maths) : rest_(maths) {}

    std::string all() {
        std::string markup = group();
        understood = understood && rest_.empty();
        return markup;
    }

    bool understood = true;

private:
    static constexpr int deepest = 8;

    std::string group() {
        std::string markup;
        afterOperand_ = false;
        while (!rest_.empty() && rest_.front() != '}') markup += atom();
        return markup;
    }

    std::string take(std::size_t length) {
        std::string taken(rest_.substr(0, length));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string character() {
        std::string_view::iterator end = rest_.begin();
        if (!rest_.empty()) utf8::next(end, rest_.end());
        return take(end - rest_.begin());
    }

    std::string atom() {
        if (depth_ == deepest) return unknown(take(rest_.size()));
        const std::string next = character();
        if (next == " " || next == "\n") return inWords_ ? " " : "";
        if (next == "~") return " ";
        if (next == "\\") return command();
        if (next.empty() || next == "}") return unknown(next);
        if (next != "{" && next != "_" && next != "^")
            return inWords_ ? escapeMarkup(next) : spaced(next == "-" ? "−" : next == "'" ? "′" : next);
        ++depth_;
        std::string inner;
        if (next == "{") {
            inner = group();
            understood = take(1) == "}" && understood;
        } else {
            const bool outer = std::exchange(inScript_, true);
            inner = fmt::format("<{0}>{1}</{0}>", next == "_" ? "sub" : "sup", argument());
            inScript_ = outer;
        }
        --depth_;
        return inner;
    }

    std::string argument() {
        while (rest_.starts_with(' ')) take(1);
        return atom();
    }

    std::string command() {
        const std::size_t letters = std::ranges::find_if_not(rest_, isLetter) - rest_.begin();
        const std::string name = letters == 0 ? character() : take(letters);
        if (contains({",", ":", ";", " "}, name)) return " ";
        if (contains({"{", "}", "$", "%", "&", "#", "_"}, name)) return spaced(name);
        if (name == "dots" || name == "ldots") return spaced("…");
        if (contains({"log", "ln", "exp", "min", "max", "gcd", "lim", "sin", "cos"}, name)) return name + " ";
        if (name == "mathrm" || name == "text") {
            const bool outer = std::exchange(upright_, true);
            const bool outerWords = std::exchange(inWords_, name == "text");
            ++depth_;
            std::string words = argument();
            --depth_;
            upright_ = outer;
            inWords_ = outerWords;
            return words;
        }
        const std::optional<std::string> sign = latex::signOfCommand(name);
        return sign ? spaced(*sign) : unknown(letters == 0 ? name : name.substr(0, 2));
    }

    std::string unknown(const std::string& standIn) {
        understood = false;
        return escapeMarkup(standIn);
    }

    std::string spaced(const std::string& sign) {
        const bool joins = contains(split("= < > + − ± × ⋅ ≤ ≥ ≠ ≈ ≡ ∼ ∈ ∉ ⊂ ⊆ ∪ ∩ → ⇒ ↦", ' '), sign);
        const bool between = std::exchange(afterOperand_, !joins && sign != "(" && sign != ",") && !inScript_;
        const bool variable = !upright_ && !sign.empty() && (isLetter(sign[0]) || (sign >= "α" && sign <= "ω"));
        if (variable) return fmt::format("<i>{}</i>", sign);
        return fmt::format("{}{}{}", between && joins ? " " : "", escapeMarkup(sign),
                           between && (joins || sign == ",") ? " " : "");
    }

    std::string_view rest_;
    int depth_ = 0;
    bool afterOperand_ = false;
    bool inScript_ = false;
    bool upright_ = false;
    bool inWords_ = false;
};

/// As in "from $5 to $10" or "$5-$10".
bool looksLikePrices(const std::string& maths, const std::string& after) {
    return maths.empty() || trimmed(maths) != maths || (!after.empty() && isDigit(after[0]));
}

/// The length of the start of LaTeX's source, through the first closing mark that is neither escaped nor in braces.
std::size_t lengthThrough(std::string_view source, char closing) {
    int depth = 0;
    for (std::size_t at = 1; at < source.size(); ++at) {
        if (source[at] == closing && depth == 0) return at + 1;
        depth += source[at] == '{' ? 1 : source[at] == '}' ? -1 : 0;
        if (source[at] == '\\') ++at;
    }
    return source.size();
}

/// Of the maths, group or command with arguments that the source starts with. Anything else is one byte long.
std::size_t lengthOfUnit(std::string_view source) {
    if (source.starts_with('$')) return lengthThrough(source, '$');
    if (source.starts_with('{')) return lengthThrough(source, '}');
    if (!source.starts_with('\\')) return 1;
    const std::size_t letters = std::find_if_not(source.begin() + 1, source.end(), isLetter) - source.begin() - 1;
    if (letters == 0) return std::min<std::size_t>(2, source.size());
    std::size_t length = 1 + letters;
    while (source.substr(length).starts_with('{')) length += lengthThrough(source.substr(length), '}');
    return length;
}

std::string htmlOfUnit(std::string_view unit) {
    if (unit.size() > 2 && unit.starts_with('$') && unit.ends_with('$')) {
        MathsReader reader(unit.substr(1, unit.size() - 2));
        std::string maths = reader.all();
        if (reader.understood) return maths;
    }
    return escapeMarkup(unit);
}

}  // namespace

std::string htmlOfLatex(std::string_view source) {
    using Pair = std::pair<std::string_view, std::string_view>;
    constexpr std::array plain = std::to_array<Pair>({{"---", "—"},
                                                      {"--", "–"},
                                                      {"``", "“"},
                                                      {"''", "”"},
                                                      {"~", "\u00A0"},
                                                      {"\\ ", " "},
                                                      {"\\,", "\u202F"},
                                                      {"\\$", "$"},
                                                      {"\\%", "%"},
                                                      {"\\&", "&amp;"},
                                                      {"\\#", "#"},
                                                      {"\\_", "_"},
                                                      {"\\{", "{"},
                                                      {"\\}", "}"}});
    constexpr std::array styles = std::to_array<Pair>({{"\\emph{", "i"}, {"\\textit{", "i"}, {"\\textbf{", "b"}});
    const auto comesNext = [&](const Pair& pair) { return source.starts_with(pair.first); };
    std::string html;
    std::vector<std::string_view> open;
    while (!source.empty()) {
        std::size_t length = 1;
        if (source.starts_with('%')) {
            length = std::min(source.find('\n'), source.size());
        } else if (const auto sign = std::ranges::find_if(plain, comesNext); sign != plain.end()) {
            length = sign->first.size();
            html += sign->second;
        } else if (const auto style = std::ranges::find_if(styles, comesNext); style != styles.end()) {
            length = style->first.size();
            html += fmt::format("<{}>", open.emplace_back(style->second));
        } else if (source.starts_with('}') && !open.empty()) {
            html += fmt::format("</{}>", open.back());
            open.pop_back();
        } else {
            length = lengthOfUnit(source);
            html += htmlOfUnit(source.substr(0, length));
        }
        source.remove_prefix(length);
    }
    for (; !open.empty(); open.pop_back()) html += fmt::format("</{}>", open.back());
    return html;
}

std::string markupOf(const std::string& text, bool estimate) {
    const std::vector<std::string> parts = splitAtDollars(text);
    if (parts.size() % 2 == 0) return escapeMarkup(text);
    std::string markup = escapeMarkup(parts[0]);
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        MathsReader reader(parts[i]);
        markup += fmt::format(R"(<span allow_breaks="false">{}</span>{})", reader.all(), escapeMarkup(parts[i + 1]));
        if (!estimate && (!reader.understood || looksLikePrices(parts[i], parts[i + 1]))) return escapeMarkup(text);
    }
    return markup;
}

}  // namespace whorl
