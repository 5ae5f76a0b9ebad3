#pragma once

#include "core/board/board.hpp"

namespace whorl {

/// Names the lines of one ride, where a line is all the points that differ by multiples of the ride.
/// Unless the ride is parallel to a chosen heading, a step in that heading keeps the family and adds one to
/// the index, so that 64 cells of a run can be looked up as one word.
class RideLines {
public:
    struct Name {
        std::int64_t family;
        std::int64_t index;
    };

    RideLines(Point ride, Point heading)
        : parallel_(dot(across(heading), ride) == 0),
          cut_(parallel_ ? measureAlong(heading) : across(heading)),
          kept_(parallel_ ? across(heading) : measureAlong(heading)),
          ride_(dot(cut_, ride) < 0 ? -1 * ride : ride) {}

    /// If so, a step in the heading keeps the index and goes to the next family, cyclically.
    [[nodiscard]] bool parallel() const { return parallel_; }
    [[nodiscard]] std::int64_t families() const { return dot(cut_, ride_); }

    [[nodiscard]] Name nameOf(Point point) const {
        const std::int64_t rides = families() == 1 ? dot(cut_, point) : floorDiv(dot(cut_, point), families());
        const Point nearest = point - rides * ride_;
        return {dot(cut_, nearest), dot(kept_, nearest)};
    }

private:
    static constexpr Point across(Point heading) { return {-heading.y, heading.x}; }

    bool parallel_;
    Point cut_;
    Point kept_;
    Point ride_;
};

}  // namespace whorl
