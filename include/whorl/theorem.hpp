#pragma once

#include <array>
#include <string>
#include <vector>

#include "whorl/geometry.hpp"

namespace whorl {

/// Always in lowest terms, with a positive denominator.
struct Fraction {
    /// The divisor must not be 0.
    explicit Fraction(std::int64_t dividend = 0, std::int64_t divisor = 1);

    [[nodiscard]] double value() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
    /// As "-3/7", or as "2" if it is whole.
    [[nodiscard]] std::string text() const;
    friend bool operator==(const Fraction&, const Fraction&) = default;

    std::int64_t numerator;
    std::int64_t denominator;
};

/// A colouring of the whole plane that repeats in two directions.
struct Texture {
    /// The two shortest translations that leave it as it is, anticlockwise. All others are sums of them.
    std::array<Point, 2> lattice;
    /// The unit cell is a brick with its bottom left cell at (0, 0). It repeats by (width, 0) and (shift, height).
    Coordinate width = 1;
    Coordinate height = 1;
    Coordinate shift = 0;
    std::vector<int> cells;  ///< Row by row from the bottom: 0 if empty, or else the player, from 1.

    [[nodiscard]] std::size_t indexOf(Point point) const;
    [[nodiscard]] int at(Point point) const { return cells[indexOf(point)]; }
    /// Of a value in `cells`.
    [[nodiscard]] Fraction shareOf(int value) const;
    friend bool operator==(const Texture&, const Texture&) = default;
};

/// What is proved of a game that settles: from some shell on, the board is a pie of wedges, parted by straight bands.
/// Points are the board's own, so axial on the hex board. Lists by player start with the first player.
struct Theorem {
    /// The cells (x, y) out along a ray with first <= direction.x * y - direction.y * x < end.
    struct Band {
        Point direction;       ///< In lowest terms.
        Point step;            ///< The least multiple of the direction that carries the band into itself.
        Coordinate first = 0;  ///< Its clockwise edge.
        Coordinate end = 0;    ///< Equal to `first` where two wedges simply meet.
        double width = 0;      ///< At right angles, in distances between neighbouring cells.
    };

    /// Goes anticlockwise, and may be wider than a half-plane. With equal directions it is the whole turn.
    struct Wedge {
        Point from;
        Point to;
        Fraction area;  ///< Its limiting share of the board.
        Texture texture;
    };

    /// A player has slope * k + offset cells in shell k.
    struct Count {
        Fraction slope;
        Fraction offset;

        friend bool operator==(const Count&, const Count&) = default;
    };

    BoardKind board = BoardKind::square;
    Shell fromShell = 0;
    /// Shell k + period is shell k with each wedge longer by whole repeats.
    Shell period = 1;
    /// Anticlockwise from the ray (1, 0). On a board with edges, the first and the last lie along them.
    /// There are none if one texture goes all the way round.
    std::vector<Band> bands;
    /// Wedge i follows band i.
    std::vector<Wedge> wedges;
    std::vector<Fraction> shares;  ///< By player, of all cells, in the limit.
    /// By player, and then by the shell's remainder modulo the length of the list, which divides the period.
    std::vector<std::vector<Count>> counts;
    /// By player, what the count of a shell gains in a period. If the slopes of their counts differ, it is the mean.
    std::vector<Fraction> steps;

    [[nodiscard]] int players() const { return static_cast<int>(shares.size()); }
    /// For a shell from `fromShell` on, and a player counted from 1.
    [[nodiscard]] Cell countIn(Shell shell, int player) const;
};

}  // namespace whorl
