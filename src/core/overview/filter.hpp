#pragma once

#include "core/overview/axis.hpp"
#include "core/overview/viewport.hpp"

namespace whorl {

/// The weight of every cell in every pixel of a viewport, in two steps.
///
/// Knots are the points whose coordinates are multiples of a spacing, about half a pixel. Each cell is shared among
/// the four knots around it, the nearer getting more. That is cheap on bits and, unlike counting in boxes, makes no
/// false pattern. Each pixel is then a weighted mean of the knots around it.
///
/// A hexagon counts as the rectangle with its centre, width and area.
class Filter {
public:
    Filter(const Region& frame, const Viewport& viewport);
    /// For the pixels of a finer picture, whose cells end up so many pixels wide. Its pixel (0, 0) is the bottom left.
    Filter(Size source, Size target, double pixelsPerCell);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] Size size() const { return size_; }
    /// A power of two.
    [[nodiscard]] std::int64_t spacing() const { return spacing_; }
    [[nodiscard]] const Window& frame() const { return frame_; }

    /// Its pixels count from the bottom.
    [[nodiscard]] const Axis& up() const { return up_; }
    /// For the columns of a row of knots.
    [[nodiscard]] const Axis& across(Coordinate row) const { return across_[row & board_.shape().stagger]; }
    /// For knots of any row, by their placeAcross().
    [[nodiscard]] const Axis& across() const { return across_.back(); }
    [[nodiscard]] Coordinate placeAcross(Point knot) const {
        return board_.shape().formsColumns() ? knot.x : board_.doubledX(knot);
    }

    /// Around all cells of the frame that count in some pixels. It is never empty.
    [[nodiscard]] Window cellsOf(Interval columns, Interval rows) const;
    [[nodiscard]] Window cellsNeeded() const { return cellsOf({0, size_.width}, {0, size_.height}); }

private:
    const Board& board_;
    Window frame_;
    Size size_;
    std::int64_t spacing_;
    Axis up_;
    std::vector<Axis> across_;  // on the hex board, for even rows, odd rows and both
};

}  // namespace whorl
