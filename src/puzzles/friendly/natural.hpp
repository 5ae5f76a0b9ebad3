#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace whorl::friendly {

/// A count of any size, which only grows.
class Natural {
public:
    Natural() = default;
    explicit Natural(std::uint32_t small) : limbs_{small} {}

    void operator+=(const Natural& other) {
        limbs_.resize(std::max(limbs_.size(), other.limbs_.size()));
        std::uint32_t carry = 0;
        for (std::size_t i = 0; i < limbs_.size(); ++i) {
            const std::uint32_t sum = limbs_[i] + carry + (i < other.limbs_.size() ? other.limbs_[i] : 0);
            carry = sum / base;
            limbs_[i] = sum % base;
        }
        if (carry != 0) limbs_.push_back(carry);
    }

    [[nodiscard]] bool isZero() const { return limbs_.empty(); }

    [[nodiscard]] std::string text() const {
        std::string digits = std::to_string(limbs_.back());
        for (std::size_t i = limbs_.size() - 1; i-- > 0;) digits += fmt::format("{:09}", limbs_[i]);
        return digits;
    }

private:
    static constexpr std::uint32_t base = 1'000'000'000;
    std::vector<std::uint32_t> limbs_;
};

}  // namespace whorl::friendly
