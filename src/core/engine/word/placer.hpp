#pragma once

#include <array>
#include <optional>

#include "core/bits/kernels.hpp"
#include "core/engine/word/live_shells.hpp"
#include "core/engine/word/stencil.hpp"

namespace whorl {

/// Writes one seat's pieces and their attacks into the live shells.
///
/// Along a run, a leap is a fixed shift into a run of another shell, so a whole stretch of pieces is placed
/// with a few vector passes. Only the pieces near a corner, whose leaps may land on another side, go singly.
class Placer {
public:
    Placer(const Rules& rules, int seat, LiveShells& shells, std::int64_t longestStretch);

    /// Places a piece on each cell in the range whose bit is set. Bit 0 of `pieces` is cell `origin`.
    void place(LiveShell& shell, const Run& run, const Word* pieces, Cell origin, Interval cells);

private:
    /// Null for a shell so small that a leap could pass two corners.
    const Stencil* stencilFor(Shell shell, const Run& run);
    void attackByGeometry(Point from);
    void attackByTable(Shell from, std::span<const Stencil::Landing> landings);
    /// Bit i of `pieces` is cell `skipped + i` of the run.
    void sweep(LiveShell& shell, const Run& run, const Stencil& stencil, const Word* pieces, Cell skipped,
               Interval bits);
    std::size_t addPasses(std::size_t count, Shell shell, std::span<const Stencil::Sweep> sweeps, std::int64_t shift,
                          std::int64_t end);

    const Board& board_;
    LiveShells& shells_;
    int seat_;
    SeatSet victims_;
    Shell reach_;
    std::vector<Point> leaps_;  // staying put counts as a leap; none if there is nobody to attack
    std::array<std::optional<Stencil>, Board::mostSides * Stencil::period> stencils_;
    std::vector<kernels::Shifts> passes_;
    Words mirrored_;
    Word nowhere_ = 0;
};

}  // namespace whorl
