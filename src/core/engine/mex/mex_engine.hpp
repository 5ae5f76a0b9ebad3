#pragma once

#include <deque>
#include <vector>

#include "core/engine/engine.hpp"
#include "core/engine/recent_cells.hpp"
#include "core/engine/ride_lines.hpp"
#include "core/engine/run_leaps.hpp"

namespace whorl {

/// Gives each cell the least value that no earlier cell attacking it has.
class MexEngine final : public Engine {
public:
    MexEngine(const Rules& rules, Progress& progress, const Checkpoint& start);

    void save(Checkpoint& checkpoint) const override;

private:
    /// The values that occur on one line of a ride.
    struct Used {
        std::vector<Word> words;
        std::size_t full = 0;  // leading words without a gap
    };

    struct Ride {
        RideLines names;
        std::vector<std::deque<Used>> families;  // indices of both signs are interleaved
    };

    Segment finish(Cell first, std::span<Cell> counts) override;
    void restoreLines(std::span<const Word> saved);
    /// The first cell that a leap from this one on can come from.
    [[nodiscard]] Cell oldestSource(Cell cell) const;
    void fillRun();
    void fillCell(Cell cell);
    Value leastUnused();

    RunLeaps sources_;  // the leaps, reversed
    std::vector<Ride> rides_;
    RecentCells<Value> values_;
    std::vector<Value> nearby_;
    std::vector<Used*> lines_;
};

}  // namespace whorl
