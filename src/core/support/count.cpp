// Counts are read in whole numbers throughout: 1e15 + 1 has no place in a double's rounding.
#include <fmt/format.h>

#include <algorithm>

#include "core/support/numbers.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// The product of the factors read so far, as digits_ * 10^exponent_.
class CountReader {
public:
    explicit CountReader(std::string_view text) : text_(text) {}

    std::int64_t read() {
        std::string clean = folded(text_);
        std::erase_if(clean, [](char letter) { return letter == '_' || letter == ' '; });
        if (clean.starts_with('-')) fail("is negative");
        for (const std::string& factor : split(clean, '*')) readFactor(factor);
        for (; exponent_ > 0; --exponent_) multiply(10);
        for (; exponent_ < 0; ++exponent_) {
            if (digits_ % 10 != 0) fail("is not a whole number");
            digits_ /= 10;
        }
        return digits_;
    }

private:
    static constexpr std::int64_t largestExponent = 100;

    [[noreturn]] void fail(std::string_view why) const { throw UsageError(fmt::format("{} {}", inQuotes(text_), why)); }

    void multiply(std::int64_t factor) {
        if (factor != 0 && digits_ > unbounded / factor) fail("is too large");
        digits_ *= factor;
    }

    [[nodiscard]] std::int64_t natural(std::string_view digits, std::int64_t most = unbounded) const {
        if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
            fail("is not a count; write it like 64000000, 64e6, 64M or 2^26");
        }
        const std::optional<std::int64_t> value = toInteger(digits);
        if (!value || *value > most) fail("is too large");
        return *value;
    }

    void readFactor(std::string factor) {
        if (const std::size_t caret = factor.find('^'); caret != std::string::npos) {
            const std::int64_t base = natural(factor.substr(0, caret));
            for (std::int64_t n = natural(factor.substr(caret + 1), largestExponent); n > 0; --n) multiply(base);
            return;
        }
        const std::size_t suffix = factor.empty() ? std::string::npos : std::string_view("kmgt").find(factor.back());
        if (suffix != std::string::npos) {
            exponent_ += 3 * static_cast<std::int64_t>(suffix + 1);
            factor.pop_back();
        }
        if (const std::size_t e = factor.find('e'); e != std::string::npos) {
            const char sign = factor[e + 1];
            const std::size_t digits = e + (sign == '-' || sign == '+' ? 2 : 1);
            exponent_ += (sign == '-' ? -1 : 1) * natural(factor.substr(digits), largestExponent);
            factor.resize(e);
        }
        if (const std::size_t point = factor.find('.'); point != std::string::npos) {
            exponent_ -= static_cast<std::int64_t>(factor.size() - point - 1);
            factor.erase(point, 1);
        }
        multiply(natural(factor));
    }

    std::string_view text_;
    std::int64_t digits_ = 1;
    std::int64_t exponent_ = 0;
};

}  // namespace

std::int64_t parseCount(std::string_view text) { return CountReader(text).read(); }

std::int64_t parseCount(std::string_view text, std::int64_t least, std::int64_t most) {
    const std::int64_t count = parseCount(text);
    if (count < least) throw UsageError(fmt::format("{} is too small; the least is {}", inQuotes(text), least));
    if (count > most) throw UsageError(fmt::format("{} is too large; the most is {}", inQuotes(text), grouped(most)));
    return count;
}

std::int64_t parseSigned(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('-')) return -parseCount(text.substr(1));
    return parseCount(text.starts_with('+') ? text.substr(1) : text);
}

}  // namespace whorl
