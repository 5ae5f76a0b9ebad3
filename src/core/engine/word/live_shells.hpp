#pragma once

#include <array>
#include <deque>

#include "core/engine/engine.hpp"
#include "core/engine/recent_cells.hpp"

namespace whorl {

/// A shell that some seat has yet to pass.
struct LiveShell {
    Shell number = 0;
    Segment owners;
    std::array<Run, Board::mostSides> runs;  ///< By side.
    std::array<Cell, mostSeats> placed{};    ///< By seat, all its pieces so far when it left the shell.

    [[nodiscard]] Cell first() const { return owners.first; }
};

/// A bit of a shell's lines, as one number that grows along the path.
constexpr std::int64_t bitAddress(Shell shell, std::int64_t bit) { return (shell << 32) + bit; }

/// The shells between the slowest seat and the farthest attack. Bit i of each line is its shell's i-th cell.
class LiveShells {
public:
    LiveShells(const Rules& rules, Shell first, Progress& progress);

    [[nodiscard]] Shell oldest() const { return oldest_; }
    /// For a shell that has been made and not yet released.
    [[nodiscard]] LiveShell& operator[](Shell shell) { return shells_[shell - oldest_]; }
    /// The cells of a shell that a seat holds or attacks, with those of the shells within a leap beside it.
    /// A line has no data once every victim has passed it.
    [[nodiscard]] Words* attacks(int seat, Shell shell) { return &attacks_[seat].lines[shell]; }

    /// Says that a seat will look at no bitAddress() before this one.
    void pass(int seat, std::int64_t address) { passed_[seat] = address; }
    [[nodiscard]] std::int64_t passedBy(SeatSet seats) const {
        std::int64_t least = unbounded;
        forEachSeat(seats, [&](int seat) { least = std::min(least, passed_[seat]); });
        return least;
    }

    /// Makes the shells up to this one.
    void extendTo(Shell shell);
    /// Sets the counts to those of the seats when they left it.
    Segment releaseOldest(std::span<Cell> counts);
    /// Frees a seat's attacks on the shells below this one.
    void releaseAttacks(int seat, Shell end);

private:
    struct Attacks {
        RecentCells<Words> lines;  // by shell
        Shell from = 0;            // the first that is kept
        Words spare;               // the last that was released, which is still in this core's cache
    };

    const Board& board_;
    Progress& progress_;
    int ownerDepth_;
    Shell reach_;
    std::vector<Attacks> attacks_;  // by seat
    std::array<std::int64_t, mostSeats> passed_{};
    std::deque<LiveShell> shells_;
    Shell oldest_;
    Shell made_;
};

}  // namespace whorl
