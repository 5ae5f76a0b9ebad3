#pragma once

#include <vector>

#include <optional>
#include <span>
#include "core/board/board.hpp"
#include "core/board/segment.hpp"

namespace whorl {

/// Positive if b points anticlockwise of a.
constexpr Coordinate cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// One run, seen anticlockwise whichever way the path takes it. Its places count from the side's first corner.
struct Row {
    Interval places;
    Cell origin = 0;     ///< The number that place 0 would have.
    Coordinate way = 1;  ///< -1 if the path goes clockwise.

    [[nodiscard]] Cell cellAt(Coordinate place) const { return origin + way * place; }
    [[nodiscard]] Coordinate placeOf(Cell cell) const { return way * (cell - origin); }
    /// For at least one place.
    [[nodiscard]] Interval cellsAt(Interval some) const {
        return Interval::between(cellAt(some.begin), cellAt(some.end - 1));
    }
};

/// The same side of all shells.
struct Side {
    Side(const Board& onBoard, int number);

    [[nodiscard]] Point pointAt(Shell shell, Coordinate place) const { return shell * corner + place * along; }
    [[nodiscard]] Coordinate placeOf(Point point) const { return cross(corner, point); }
    [[nodiscard]] Shell shellOf(Point point) const { return cross(point, along); }
    [[nodiscard]] Row row(Shell shell) const;

    const Board* board;
    int index;
    Point corner;           ///< The first, on shell 1.
    Point along;            ///< One step anticlockwise.
    Coordinate growth = 0;  ///< Places gained with each shell.
};

/// A straight strip that a step carries into itself.
struct Band {
    Point step;       ///< Leads one period outward.
    Interval across;  ///< The values of cross(step, point) in the strip. Neighbours in a shell differ by the period.
};

/// What lies between a band and the next. The steps of both carry it into itself.
struct Wedge {
    Side side;
    Coordinate width = 1;  ///< Each of its rows repeats after so many places.
};

/// The geometry of a pattern: bands in anticlockwise order, one of them on every corner, and wedge i after band i.
struct Outline {
    Shell period = 1;
    std::vector<Band> bands;
    std::vector<Wedge> wedges;

    [[nodiscard]] const Band& bandAfter(std::size_t wedge) const { return bands[(wedge + 1) % bands.size()]; }
    /// The places that a wedge gains in a period.
    [[nodiscard]] Coordinate growthOf(std::size_t wedge) const {
        return wedges[wedge].side.placeOf(bandAfter(wedge).step - bands[wedge].step);
    }
    /// The places on a side's line at which cross(band.step, point) lies in a range.
    [[nodiscard]] Interval placesAt(const Side& side, Shell shell, const Band& band, Interval across) const;
    /// The end lies before the beginning in shells too small for the outline.
    [[nodiscard]] Interval placesOf(std::size_t wedge, Shell shell) const;
    /// The one or two sides that a band lies on, anticlockwise.
    [[nodiscard]] std::vector<Side> sidesOf(std::size_t band) const;
    /// A band's cells in a shell, anticlockwise.
    [[nodiscard]] std::vector<Point> pointsOf(std::size_t band, Shell shell) const;
    /// Whether the bands turn once round the board as they must, with widths that divide the wedges' growth.
    [[nodiscard]] bool wellFormed(const Board& board) const;
};

/// Looks for bands that carry the first of some consecutive whole shells into those a period later, of which there
/// must be at least one. Adds to `looks` the number of words that it compared. The result is only a guess.
std::optional<Outline> guessOutline(const Board& board, std::span<const Segment> shells, Shell period,
                                    std::int64_t& looks);

}  // namespace whorl
