#pragma once

#include <array>
#include <numbers>
#include <span>

#include "whorl/geometry.hpp"

namespace whorl {

/// A place in a picture with true proportions. Neighbouring centres are 1 apart, and y grows upward.
struct Spot {
    double x = 0;
    double y = 0;
};

constexpr Coordinate dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

/// How a board's cells tile the plane. They lie in level rows, and each is 1 wide.
struct CellShape {
    std::span<const Spot> corners;      ///< Anticlockwise, relative to the centre.
    std::span<const Point> neighbours;  ///< The step across the edge from corner i to corner i + 1.
    Coordinate stagger = 0;             ///< How many half cells each row lies to the right of the one below: 0 or 1.
    double rowPitch = 1;                ///< Which is also the area of a cell.
    double halfHeight = 0.5;

    /// Whether the cells stand in columns too, so that they can be pixels and a block of them has straight edges.
    [[nodiscard]] bool formsColumns() const { return stagger == 0; }
    /// Whether the y axis leans, so that coordinates are not those of the picture.
    [[nodiscard]] bool hasAxialCoordinates() const { return stagger != 0; }
    /// A vector turned anticlockwise, from one neighbour to the next.
    [[nodiscard]] Point turned(Point vector) const { return {-vector.y, vector.x + stagger * vector.y}; }
    /// The square of a vector's true length.
    [[nodiscard]] Coordinate squaredLength(Point vector) const {
        return dot(vector, vector) + stagger * vector.x * vector.y;
    }
};

inline constexpr std::array<Spot, 4> squareCorners{{{0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}}};
inline constexpr std::array<Point, 4> squareNeighbours{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
inline constexpr CellShape squareCell{squareCorners, squareNeighbours};

constexpr double hexRadius = std::numbers::inv_sqrt3;  ///< From the centre to a corner.
inline constexpr std::array<Spot, 6> hexCorners{{{0.5, -hexRadius / 2},
                                                 {0.5, hexRadius / 2},
                                                 {0, hexRadius},
                                                 {-0.5, hexRadius / 2},
                                                 {-0.5, -hexRadius / 2},
                                                 {0, -hexRadius}}};
inline constexpr std::array<Point, 6> hexNeighbours{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};
inline constexpr CellShape hexCell{hexCorners, hexNeighbours, 1, std::numbers::sqrt3 / 2, hexRadius};

}  // namespace whorl
