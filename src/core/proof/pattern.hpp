#pragma once

#include <span>
#include <vector>

#include "core/board/segment.hpp"
#include "core/proof/outline.hpp"

namespace whorl {

/// The points with dot(normal, point) <= most.
struct HalfPlane {
    Point normal;
    Coordinate most = 0;
};

/// A colouring of all shells from some shell on: an outline, filled in. Nothing says that it is a game's.
/// Its values are an engine's: 0, or s + 1 for seat s.
class Pattern {
public:
    /// Copies the bands, and one width of each wedge, from the first period of some consecutive whole shells.
    /// The outline must be well formed, and each wedge at least its width long in those shells.
    Pattern(const Board& board, Outline outline, std::span<const Segment> shells);

    [[nodiscard]] const Board& board() const { return *board_; }
    [[nodiscard]] const Outline& outline() const { return outline_; }
    [[nodiscard]] int seats() const { return static_cast<int>(values_) - 1; }
    /// The first of the shells that it was copied from.
    [[nodiscard]] Shell base() const { return base_; }
    /// It runs backward from its base to here, where a wedge shrinks to nothing.
    [[nodiscard]] Shell firstShell() const;

    /// Any cells of one shell, with their `before`.
    [[nodiscard]] Segment segment(Interval cells) const;
    /// Whether it has the same values and counts.
    [[nodiscard]] bool gives(const Segment& played) const;
    /// By seat, the pieces on all cells below this one.
    [[nodiscard]] std::vector<Cell> before(Cell cell) const;
    /// By value, the cells of some shells that lie in all the half-planes.
    [[nodiscard]] std::vector<Cell> count(Interval shells, std::span<const HalfPlane> within) const;

    /// A band's cells in a shell from the base on, anticlockwise.
    [[nodiscard]] std::vector<Value> bandRow(std::size_t band, Shell shell) const;
    /// The same for one width of a wedge, from its first place.
    [[nodiscard]] std::vector<Value> wedgeRow(std::size_t wedge, Shell shell) const;

private:
    /// The part of a band or a wedge in one run: a block of cells, repeated along the path.
    struct Stretch {
        Point start;
        Point drift;  ///< Of the start, in a period.
        Point step;
        Cell length = 0;
        Cell growth = 0;             ///< Of the length, in a period.
        Cell width = 0;              ///< Of the block.
        Cell stored = 0;             ///< Where the block lies in the store.
        std::vector<Cell> perBlock;  ///< By value.
    };

    /// A shell of the first period, which stands for those whole periods later.
    struct Phase {
        std::vector<Stretch> stretches;  ///< In path order.
        std::vector<Cell> before;        ///< By seat.
        std::vector<Cell> nextPeriod;    ///< By seat, the pieces in this shell and the rest of a period.
    };

    [[nodiscard]] std::vector<Stretch> stretchesOf(Shell shell) const;
    void store(std::span<const Segment> shells);
    void countPhases(std::vector<Cell> before);
    /// Adds by value the first cells of a stretch, `times` over.
    void tally(const Stretch& stretch, Cell cells, Cell times, std::span<Cell> counts) const;
    [[nodiscard]] std::vector<Cell> before(Shell shell, Cell cells) const;
    void append(const Side& side, Shell shell, Interval places, std::vector<Value>& values) const;

    friend class StretchCounter;

    const Board* board_;
    Outline outline_;
    Shell base_;
    std::size_t values_;
    std::vector<Phase> phases_;
    std::vector<Cell> gain_;  ///< By seat, how many more pieces each period has than the last.
    Planes store_;
};

}  // namespace whorl
