#pragma once

#include <functional>

#include "core/board/region.hpp"

/// Where cells lie in a picture with true proportions.
namespace whorl {

struct Extent {
    double left = 0;
    double bottom = 0;
    double right = 0;
    double top = 0;

    [[nodiscard]] double width() const { return right - left; }
    [[nodiscard]] double height() const { return top - bottom; }
};

inline double rowPitch(const Board& board) { return board.shape().rowPitch; }
/// Whether some side of a shell is neither level nor upright, so that its cells have a zigzag edge.
bool hasSlantedSides(const Board& board);
Spot centreOf(const Board& board, Point point);
/// Around the whole of every cell.
Extent extentOf(const Region& region);
Extent extentOf(const Board& board, const Window& window);
/// The rows whose cells can reach into an extent.
Interval rowsIn(const Board& board, const Extent& extent);

/// Visits the straight edges between a shell and the next, at least those that meet an extent.
/// Unless `exact`, the zigzag of a slanted side is drawn straight.
void forEachOutlineEdge(const Board& board, Shell shell, const Extent& within, bool exact,
                        const std::function<void(Spot, Spot)>& visit);

}  // namespace whorl
