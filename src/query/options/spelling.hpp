#pragma once

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "whorl/jobs.hpp"

/// Values as options spell them.
namespace whorl {

template <typename Plain>
    requires std::is_arithmetic_v<Plain> || std::is_same_v<Plain, std::string>
std::string spelt(const Plain& value) {
    return fmt::format("{}", value);
}

std::string spelt(Colour colour);
std::string spelt(Size size);
std::string spelt(const Fit& fit);
std::string spelt(const Sheet& sheet);
std::string spelt(Point point);
std::string spelt(const Window& window);
std::string spelt(const Box& box);
std::string spelt(const Arrow& arrow);
std::string spelt(const PlaceLabel& label);
std::string spelt(const Piece& piece);
std::string spelt(const std::vector<bool>& row);
std::string spelt(const Place& place, Cell firstNumber);

/// "place:text", or just the place.
std::string withText(std::string place, const std::string& text);

}  // namespace whorl
