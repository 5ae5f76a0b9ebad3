#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace whorl {

/// Formats terms as the lines "n a(n)" of an OEIS b-file.
class BFileFormatter {
public:
    explicit BFileFormatter(std::int64_t offset) : index_(offset) {}

    /// The lines of the next terms. They last until the next call.
    std::string_view format(std::span<const std::int64_t> terms);

private:
    /// Writes numbers that mostly share all but their last four digits with the one before.
    class Column {
    public:
        char* write(char* out, std::int64_t number);

    private:
        std::int64_t base_ = 0;  // a positive multiple of 10,000, or 0
        std::array<char, 16> leading_{};
        std::size_t length_ = 0;
    };

    std::int64_t index_;
    Column indices_;
    Column values_;
    std::string buffer_;
};

}  // namespace whorl
