#pragma once

#include <vector>

#include "core/board/segment.hpp"
#include "core/game/rules.hpp"

namespace whorl {

/// A piece, or under the mex rule a value, that bears on cells far along the path.
struct Outpost {
    Cell cell = 0;
    Turn turn = 0;
    Value value = 0;
};

/// All that the cells before a place on the path mean for those after it. It belongs to no engine.
///
/// It cuts the board, not time: each seat crosses it on a turn of its own, which the counts give. So it holds only
/// final cells, and stays small however far the seats drift apart.
struct Checkpoint {
    Cell cell = 0;             ///< The first cell of a segment.
    std::vector<Cell> before;  ///< By seat, the pieces placed on earlier cells. May be empty at cell 0.
    /// On a board with runs: the shells within a leap before the cell, with their counts.
    std::vector<SharedSegment> rim;
    /// Riders who closed a new line, and on a board without runs whatever lies within a leap of later cells.
    std::vector<Outpost> outposts;
    std::vector<Word> lines;  ///< Under the mex rule, the values on the riders' lines.

    [[nodiscard]] std::int64_t bytes() const;
};

/// Where the rim of a checkpoint at a cell begins.
Cell rimStart(const Rules& rules, Cell cell);

}  // namespace whorl
