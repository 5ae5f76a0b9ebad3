#pragma once

#include <vector>

#include "core/engine/engine.hpp"
#include "core/engine/mex/line_values.hpp"
#include "core/engine/recent_cells.hpp"
#include "core/engine/run_leaps.hpp"

namespace whorl {

/// Gives each cell the least value that no earlier cell attacking it has.
class MexEngine final : public Engine {
public:
    MexEngine(const Rules& rules, Progress& progress, const Checkpoint& start);

    void save(Checkpoint& checkpoint) const override;

private:
    Segment finish(Cell first, std::span<Cell> counts) override;
    /// The first cell that a leap from this one on can come from.
    [[nodiscard]] Cell oldestSource(Cell cell) const;
    void fillRun();
    void fillCells(Interval cells);
    template <std::size_t rides>
    void fillWithRides(Interval cells);

    RunLeaps sources_;  // the leaps, reversed
    LineValues lines_;
    RecentCells<Value> values_;
    std::vector<Value> nearby_;
};

}  // namespace whorl
