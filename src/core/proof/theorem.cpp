#include "whorl/theorem.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/support/numbers.hpp"

namespace whorl {

Fraction::Fraction(std::int64_t dividend, std::int64_t divisor)
    : numerator((divisor < 0 ? -dividend : dividend) / std::gcd(dividend, divisor)),
      denominator(std::abs(divisor) / std::gcd(dividend, divisor)) {}

std::string Fraction::text() const {
    return denominator == 1 ? fmt::to_string(numerator) : fmt::format("{}/{}", numerator, denominator);
}

std::size_t Texture::indexOf(Point point) const {
    const Coordinate rises = floorDiv(point.y, height);
    return (point.y - rises * height) * width + floorMod(point.x - rises * shift, width);
}

Fraction Texture::shareOf(int value) const { return Fraction(std::ranges::count(cells, value), std::ssize(cells)); }

Cell Theorem::countIn(Shell shell, int player) const {
    const std::vector<Count>& byRemainder = counts.at(player - 1);
    const auto& [slope, offset] = byRemainder[shell % byRemainder.size()];
    const std::int64_t common = std::lcm(slope.denominator, offset.denominator);
    return (common / slope.denominator * slope.numerator * shell + common / offset.denominator * offset.numerator) /
           common;
}

}  // namespace whorl
