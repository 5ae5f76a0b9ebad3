#pragma once

#include <vector>

#include "core/board/board.hpp"

namespace whorl {

/// Where leaps land from the cells of one run, as cell numbers. Away from the corners that takes no geometry.
class RunLeaps {
public:
    /// From cell c of the inner part, leaps land on c + offset in runs that go the same way, and on sum - c in others.
    struct Landings {
        std::vector<Cell> offsets;
        std::vector<Cell> sums;

        template <typename Visit>
        [[gnu::always_inline]] void forEach(Cell cell, const Visit& visit) const {
            for (const Cell offset : offsets) visit(cell + offset);
            for (const Cell sum : sums) visit(sum - cell);
        }
    };

    RunLeaps(const Board& board, std::vector<Point> leaps, Shell reach)
        : board_(board), leaps_(std::move(leaps)), reach_(reach) {}

    /// Moves on to the run that holds a cell, unless it is there.
    void follow(Cell cell) {
        if (static_cast<std::uint64_t>(cell - run_.first) >= static_cast<std::uint64_t>(run_.length)) enter(cell);
    }

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] Interval inner() const { return inner_; }
    [[nodiscard]] const Landings& landings() const { return landings_; }

    /// Visits each cell of the board on which a leap from a cell of the run lands.
    template <typename Visit>
    [[gnu::always_inline]] void forEachTarget(Cell cell, const Visit& visit) const {
        if (inner_.contains(cell)) return landings_.forEach(cell, visit);
        for (const Point leap : leaps_) {
            if (const Cell target = board_.cellAt(run_.pointAt(cell) + leap); target != offBoard) visit(target);
        }
    }

private:
    void enter(Cell cell);

    const Board& board_;
    std::vector<Point> leaps_;
    Shell reach_;
    Run run_;
    Interval inner_;
    Landings landings_;
};

}  // namespace whorl
