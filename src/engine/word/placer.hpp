#pragma once

#include "bits/kernels.hpp"
#include "engine/word/live_shells.hpp"

namespace whorl {

/// Writes one player's pieces and their attacks into the live shells.
///
/// Along a run, a leap is a fixed shift into a run of another shell, so a whole stretch of pieces is placed
/// with a few vector passes. Only the pieces near a corner, whose leaps may land on another side, go singly.
class Placer {
public:
    Placer(const Rules& rules, int player, LiveShells& shells, std::int64_t longestStretch);

    /// Places a piece on one cell of a run. Attacks on cells below `passed` concern nobody and may be left out.
    void placeOne(LiveShell& shell, const Run& run, Cell cell, Cell passed);
    /// Places a piece on each cell in the range whose bit is set. Bit 0 of `pieces` is cell `origin`.
    void placeAll(LiveShell& shell, const Run& run, const Word* pieces, Cell origin, Interval cells, Cell passed);

private:
    /// Where a leap lands from the current run: on bit `shift + sense * cell` of the line, if within `bits`.
    struct Aim {
        Point leap;
        Word* line = nullptr;
        std::int64_t shift = 0;
        std::int64_t sense = 1;
        Interval bits;
        Cell first = 0;  // the cell of bit 0
    };

    void takeAim(LiveShell& shell, const Run& run);
    void attackFrom(const Run& run, Cell cell, Cell passed);
    void spreadAttacks(Cell origin, Interval bits, Cell passed);

    const Board& board_;
    std::span<const Point> normals_;
    LiveShells& shells_;
    int player_;
    std::vector<std::vector<Point>> leaps_;  // by side, sorted by shell; staying put counts as a leap
    std::vector<Aim> aims_;
    Cell aimedFrom_ = -1;
    Interval inner_;  // the cells of the run whose leaps all land on this side
    std::vector<kernels::Shifts> passes_;
    std::vector<kernels::Shifts> mirroredPasses_;
    Words batch_;
    Words mirrored_;
};

}  // namespace whorl
