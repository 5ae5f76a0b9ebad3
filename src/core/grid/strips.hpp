#pragma once

#include <functional>

#include "core/board/block_order.hpp"
#include "core/board/region.hpp"
#include "core/board/segment.hpp"

namespace whorl {

/// Values along a straight line of the board.
struct Strip {
    const Planes* values = nullptr;
    Interval positions;
    Point start;
    Point step;
    int side = 0;  ///< Strips of one side follow each other shell by shell.

    [[nodiscard]] Point pointAt(std::int64_t position) const { return start + (position - positions.begin) * step; }
    /// The positions where a measure of the point, which must not both rise and fall, lies in a range.
    template <typename Measure>
    [[nodiscard]] Interval where(const Measure& measure, Interval range) const {
        if (positions.empty()) return positions;
        const bool rises = measure(start) <= measure(pointAt(positions.end - 1));
        const auto crossing = [&](std::int64_t level) {
            return firstWhere(positions, [&](std::int64_t at) { return (measure(pointAt(at)) >= level) == rises; });
        };
        return {crossing(rises ? range.begin : range.end), crossing(rises ? range.end : range.begin)};
    }
    [[nodiscard]] Strip part(Interval within) const { return {values, within, pointAt(within.begin), step, side}; }
    [[nodiscard]] Strip within(const Board& board, const Window& bounds) const;
    [[nodiscard]] int largest() const;
};

/// Where some cells of one shell lie within a window, on a board with runs: a strip without values for each run, in
/// the path's order and direction, whose positions are cell numbers.
std::vector<Strip> runsWithin(const Board& board, Interval cells, const Window& bounds);

/// Cuts segments into strips and clips them to a region's bounds, so that consumers need not know the path.
class StripCutter {
public:
    using Visit = std::function<void(const Strip&)>;

    enum class Heading : std::uint8_t { rightOrUp, any };

    explicit StripCutter(const Region& region, Heading heading = Heading::rightOrUp);

    /// A strip's values last only for the visit.
    void cut(const Segment& segment, const Visit& visit);

private:
    void cutSquare(const Segment& segment, Cell first, Cell size, const Visit& visit);
    Strip reversed(const Strip& strip);

    const Board& board_;
    Window bounds_;
    Heading heading_;
    Planes scratch_;
    std::int64_t scratchLength_ = 0;
    std::shared_ptr<const BlockOrder> order_;  // on a board without runs
};

}  // namespace whorl
