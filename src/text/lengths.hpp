#pragma once

/// Lengths on paper are in points.
namespace whorl {

constexpr double pointsPerInch = 72;
constexpr double pointsPerMillimetre = pointsPerInch / 25.4;
constexpr double longestPage = 14'400;  ///< The most that PDF readers accept.

}  // namespace whorl
