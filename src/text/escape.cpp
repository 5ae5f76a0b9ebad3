#include "text/escape.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

bool isControl(unsigned char letter) { return letter < ' ' || letter == 127; }

}  // namespace

bool isPlain(char letter, std::string_view marks) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           marks.find(letter) != std::string_view::npos;
}

std::string escapeMarkup(std::string_view text) {
    return replaced(text, {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&#39;"}});
}

std::string quoteForShell(std::string_view text) {
    const bool bare =
        !text.empty() && std::ranges::all_of(text, [](char letter) { return isPlain(letter, "-_.,:/+="); });
    return bare ? std::string(text) : fmt::format("'{}'", replaced(text, {{'\'', "'\\''"}}));
}

std::string quoteString(std::string_view text) {
    const std::string json = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return replaced(json, {{'<', "\\u003c"}, {'\x7F', "\\u007f"}});
}

std::string quoteForCsv(std::string_view text) { return fmt::format("\"{}\"", replaced(text, {{'"', "\"\""}})); }

std::string percentEncoded(std::string_view text, std::string_view kept) {
    std::string result;
    for (const char letter : text) {
        result += isPlain(letter, "-._") || isPlain(letter, kept)
                      ? std::string(1, letter)
                      : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return result;
}

std::string percentDecoded(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = text[i];
        if (byte == '%') {
            const std::string_view digits = text.substr(i + 1, 2);
            const char* const end = digits.data() + digits.size();
            if (digits.size() < 2 || std::from_chars(digits.data(), end, byte, 16).ptr != end) {
                throw UsageError(
                    fmt::format("{} has a % without two hex digits; write a per cent sign as %25", inQuotes(text)));
            }
            i += 2;
        }
        result += static_cast<char>(byte);
    }
    return result;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string result;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        unsigned group = 0;
        for (std::size_t j = i; j < i + 3; ++j)
            group = group << 8 | (j < bytes.size() ? static_cast<unsigned char>(bytes[j]) : 0);
        for (std::size_t j = 0; j < 4; ++j) result += i + j <= bytes.size() ? digits[group >> (18 - 6 * j) & 63] : '=';
    }
    return result;
}

void requirePlainText(std::string_view text) {
    if (!utf8::is_valid(text.begin(), text.end())) throw UsageError("the text is not UTF-8");
    if (std::ranges::any_of(text, [](char letter) { return isControl(letter) && letter != '\n'; })) {
        throw UsageError(fmt::format("{} holds a control character", inQuotes(text)));
    }
}

}  // namespace whorl
