// Simple maths for the formats that LaTeX does not set.
#include "render/vector/maths.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <utility>

#include "core/support/text.hpp"
#include "files/escape.hpp"
#include "files/latex.hpp"

namespace whorl {
namespace {

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool isLetter(char letter) { return isPlain(letter, "") && !isDigit(letter); }

/// Turns simple LaTeX maths into markup.
class MathsReader {
public:
    explicit MathsReader(std::string_view maths) : rest_(maths) {}

    std::string all() {
        std::string markup = group();
        understood = understood && rest_.empty();
        return fmt::format(R"(<span allow_breaks="false">{}</span>)", markup);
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
        if (next == " " || next == "\n") return upright_ ? " " : "";
        if (next == "\\") return command();
        if (next != "{" && next != "_" && next != "^") return spaced(next == "-" ? "−" : next == "'" ? "′" : next);
        ++depth_;
        std::string inner;
        if (next == "{") {
            inner = group();
            understood = take(1) == "}" && understood;
        } else {
            const bool outer = std::exchange(inScript_, true);
            inner = fmt::format("<{0}>{1}</{0}>", next == "_" ? "sub" : "sup", atom());
            inScript_ = outer;
        }
        --depth_;
        return inner;
    }

    std::string command() {
        const std::size_t letters = std::ranges::find_if_not(rest_, isLetter) - rest_.begin();
        const std::string name = letters == 0 ? character() : take(letters);
        if (name == "," || name == ";" || name == " ") return " ";
        if (letters == 0) return spaced(name);
        if (contains({"log", "ln", "exp", "min", "max", "gcd", "lim", "sin", "cos"}, name)) return name + " ";
        if (name == "mathrm" || name == "text") {
            const bool outer = std::exchange(upright_, true);
            ++depth_;
            std::string words = atom();
            --depth_;
            upright_ = outer;
            return words;
        }
        const std::optional<std::string> sign = latex::signOfCommand(name);
        return sign ? spaced(*sign) : unknown(name.substr(0, 2));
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
};

/// As in "from $5 to $10" or "$5-$10".
bool looksLikePrices(const std::string& maths, const std::string& after) {
    return maths.empty() || trimmed(maths) != maths || (!after.empty() && isDigit(after[0]));
}

}  // namespace

std::string markupOf(const std::string& text, bool estimate) {
    const std::vector<std::string> parts = splitAtDollars(text);
    if (parts.size() % 2 == 0) return escapeMarkup(text);
    std::string markup = escapeMarkup(parts[0]);
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        MathsReader reader(parts[i]);
        markup.append(reader.all()).append(escapeMarkup(parts[i + 1]));
        if (!estimate && (!reader.understood || looksLikePrices(parts[i], parts[i + 1]))) return escapeMarkup(text);
    }
    return markup;
}

}  // namespace whorl
