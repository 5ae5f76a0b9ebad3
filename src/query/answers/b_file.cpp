#include "query/answers/b_file.hpp"

#include <charconv>
#include <cstring>

namespace whorl {
namespace {

constexpr std::int64_t block = 10'000;
constexpr std::size_t longestNumber = 20;

constexpr std::array<std::array<char, 4>, block> fourDigits = [] {
    std::array<std::array<char, 4>, block> table{};
    for (int number = 0; number < block; ++number) {
        for (int place = 3, rest = number; place >= 0; --place, rest /= 10)
            table[number][place] = static_cast<char>('0' + rest % 10);
    }
    return table;
}();

}  // namespace

inline char* BFileFormatter::Column::write(char* out, std::int64_t number) {
    if (number < block) return std::to_chars(out, out + longestNumber, number).ptr;
    if (number < base_ || number - base_ >= block) {
        base_ = number / block * block;
        length_ =
            std::to_chars(leading_.data(), leading_.data() + leading_.size(), number / block).ptr - leading_.data();
    }
    const std::size_t length = length_;
    const std::array<char, 4>& last = fourDigits[number - base_];
    std::memcpy(out, leading_.data(), leading_.size());
    std::memcpy(out + length, last.data(), last.size());
    return out + length + last.size();
}

std::string_view BFileFormatter::format(std::span<const std::int64_t> terms) {
    const std::size_t room = terms.size() * 2 * (longestNumber + 1);
    if (buffer_.size() < room) buffer_.resize(room);
    char* out = buffer_.data();
    for (const std::int64_t term : terms) {
        out = indices_.write(out, index_++);
        *out++ = ' ';
        out = values_.write(out, term);
        *out++ = '\n';
    }
    return {buffer_.data(), out};
}

}  // namespace whorl
