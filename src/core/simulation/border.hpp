#pragma once

#include "core/engine/checkpoint.hpp"

namespace whorl {

/// On a board without runs, the final cells that lie within a leap of later ones.
class Border {
public:
    Border(const Rules& rules, const Checkpoint& start) : rules_(rules), outposts_(start.outposts) {}

    void add(const Segment& segment);
    /// For a cell at which a square segment starts, once all before it were added.
    const std::vector<Outpost>& before(Cell cell);

private:
    [[nodiscard]] bool reaches(Point point, Cell end) const;

    const Rules& rules_;
    std::vector<Outpost> outposts_;
    std::size_t pruned_ = 0;  // how many were left by the last pruning
};

}  // namespace whorl
