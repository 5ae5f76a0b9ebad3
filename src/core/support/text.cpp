#include "core/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

#include "whorl/error.hpp"

namespace whorl {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string folded(std::string_view text) {
    std::string result(trimmed(text));
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        parts.emplace_back(trimmed(text.substr(begin, end - begin)));
        begin = end + 1;
    }
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data()) result += separator;
        result += part;
    }
    return result;
}

std::string replaced(std::string_view text, const std::map<char, std::string_view>& replacements) {
    std::string result;
    for (const char letter : text) {
        const auto found = replacements.find(letter);
        result += found == replacements.end() ? std::string_view(&letter, 1) : found->second;
    }
    return result;
}

std::string replaced(std::string text, std::string_view part, std::string_view replacement) {
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += replacement.size())
        text.replace(at, part.size(), replacement);
    return text;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::string shown(text.substr(0, longest));
    std::ranges::replace_if(
        shown, [](unsigned char letter) { return letter < ' '; }, ' ');
    return fmt::format("'{}{}'", shown, text.size() > longest ? "..." : "");
}

std::string suggestion(std::string_view word, const std::vector<std::string>& choices) {
    const std::string typed = folded(word.substr(0, 64));
    std::string result;
    std::size_t best = typed.size() / 3 + 2;
    for (const std::string& choice : choices) {
        const std::size_t distance = editDistance(typed, folded(choice));
        if (distance >= best) continue;
        best = distance;
        result = fmt::format("; did you mean '{}'?", choice);
    }
    return result;
}

bool contains(const std::vector<std::string>& list, std::string_view item) {
    return std::ranges::find(list, item) != list.end();
}

std::size_t choose(std::string_view what, std::string_view name, const std::vector<std::string>& choices) {
    const std::size_t index = std::ranges::find(choices, folded(name)) - choices.begin();
    if (index == choices.size()) {
        throw UsageError(fmt::format("unknown {} {}; the choices are {}", what, inQuotes(name), joined(choices, ", ")));
    }
    return index;
}

std::optional<std::int64_t> toInteger(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    std::int64_t value = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return value;
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (std::int64_t at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string byteSize(double bytes) {
    if (bytes >= 1e12) return fmt::format("{:.1f} TB", bytes / 1e12);
    if (bytes >= 1e9) return fmt::format("{:.1f} GB", bytes / 1e9);
    return fmt::format("{:.0f} MB", bytes / 1e6);
}

std::string aligned(const Table& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    const auto isNumber = [](const std::string& text) {
        return !text.empty() && text.find_first_not_of("0123456789,.%") == std::string::npos;
    };
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += isNumber(rows.at(1)[i]) ? fmt::format("{:>{}}  ", row[i], widths[i])
                                            : fmt::format("{:<{}}  ", row[i], widths[i]);
        }
        text.resize(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string filledIn(std::string_view pattern, const std::map<std::string, std::string>& values) {
    std::string result;
    for (std::size_t open = 0; (open = pattern.find("{{")) != std::string_view::npos;) {
        const std::size_t close = pattern.find("}}", open);
        result.append(pattern.substr(0, open))
            .append(values.at(std::string(pattern.substr(open + 2, close - open - 2))));
        pattern.remove_prefix(close + 2);
    }
    return result.append(pattern);
}

}  // namespace whorl
