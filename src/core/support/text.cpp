#include "core/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// Two neighbours swapped count as one slip.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& least = slips[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            least = std::min(
                {slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), slips[i - 1][j] + 1, slips[i][j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = std::min(least, slips[i - 2][j - 2] + 1);
        }
    }
    return slips.back().back();
}

std::string withoutDashes(std::string_view word) {
    return folded(word.substr(std::min(word.find_first_not_of('-'), word.size())));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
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

std::vector<std::string> words(std::string_view text) {
    std::vector<std::string> found;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(found.back().size())))
        found.emplace_back(text.substr(0, text.find_first_of(blanks)));
    return found;
}

std::vector<std::string> listItems(std::string_view list, const std::function<void(const std::string&)>& read) {
    std::vector<std::string> items;
    for (const std::string& item : split(list, ',')) {
        std::vector<std::string> parts = words(item);
        try {
            if (parts.size() > 1) read(item);
            items.push_back(item);
        } catch (const UsageError&) {
            items.insert(items.end(), parts.begin(), parts.end());
        }
    }
    return items;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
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
    const std::string typed = withoutDashes(word.substr(0, 64));
    std::string result;
    std::size_t best = std::max<std::size_t>(typed.size() / 3, 1) + 1;
    for (const std::string& choice : choices) {
        const std::size_t distance = editDistance(typed, withoutDashes(choice));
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
    if (index < choices.size()) return index;
    const std::string fault =
        name.empty() ? fmt::format("no {} is named", what) : fmt::format("unknown {} {}", what, inQuotes(name));
    throw UsageError(fmt::format("{}; the choices are {}", fault, joined(choices, ", ")));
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
