#pragma once

#include <span>
#include <vector>

#include "board/board.hpp"

namespace whorl {

/// Where leaps land from the cells of one run, as cell numbers. Away from the corners that takes no geometry.
class RunLeaps {
public:
    /// From cell c of the inner part, a leap lands on `base + sense * c`.
    struct Landing {
        Cell base;
        Cell sense;
    };

    RunLeaps(const Board& board, std::vector<Point> leaps, Shell reach)
        : board_(board), leaps_(std::move(leaps)), reach_(reach) {}

    /// Moves on to the run that holds a cell, unless it is there.
    void follow(Cell cell) {
        if (cell >= run_.end()) enter(cell);
    }

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] Interval inner() const { return inner_; }
    [[nodiscard]] std::span<const Landing> landings() const { return landings_; }

    /// Visits where each leap from a cell of the run lands, which may be offBoard.
    template <typename Visit>
    void forEachTarget(Cell cell, const Visit& visit) const {
        if (inner_.contains(cell)) {
            for (const Landing landing : landings_) visit(landing.base + landing.sense * cell);
        } else {
            for (const Point leap : leaps_) visit(board_.cellAt(run_.pointAt(cell) + leap));
        }
    }

private:
    void enter(Cell cell);

    const Board& board_;
    std::vector<Point> leaps_;
    Shell reach_;
    Run run_;
    Interval inner_;
    std::vector<Landing> landings_;
};

}  // namespace whorl
