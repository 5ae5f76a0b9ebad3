#pragma once

#include "core/engine/engine.hpp"
#include "core/engine/word/placer.hpp"
#include "core/game/own_spiral.hpp"

namespace whorl {

/// A turn, numbered as if every round had the most seats, so that its seat and its round take no division.
using Tick = std::int64_t;

/// One seat on its way along the path, with a plan: the cells that it will take next in its current run,
/// in order, if nobody interferes. The stretch that the plan covers is its claim.
/// On a spiral of its own, all that is by position, and only the seeker knows the board's numbers.
class Seeker {
public:
    /// Long enough to hide the cost of making a claim, short enough for the first-level cache.
    static constexpr Cell longestClaim = Cell{1} << 16;

    Seeker(const Rules& rules, int seat, LiveShells& shells, const Opening& opening, Horizon& horizon);

    [[nodiscard]] int seat() const { return seat_; }
    /// Unbounded once the seat has retired.
    [[nodiscard]] Shell shell() const { return number_; }
    [[nodiscard]] const Run& run() const { return leg_.own; }

    /// Every cell before this one is taken or closed to the seat.
    [[nodiscard]] Cell cursor() const { return cursor_; }
    [[nodiscard]] bool retired() const { return cursor_ == unbounded; }
    [[nodiscard]] bool hasPlan() const { return planned_ > 0; }
    /// Without a plan, just the cursor.
    [[nodiscard]] Interval claim() const { return {cursor_, hasPlan() ? until_ : cursor_ + 1}; }
    /// The first turn that the plan does not provide for.
    [[nodiscard]] Tick due() const { return (placed_ + planned_) * mostSeats + seat_; }

    /// How far ahead a plan is likely to be carried out, to judge by the latest ones.
    [[nodiscard]] Cell planLength() const { return planLength_; }

    /// Moves the cursor to the next open cell.
    void seek();
    /// Plans to take every open cell before `until`.
    void plan(Cell until);
    /// The plan as bits, for a convoy to strike cells from. Bit 0 is cell planOrigin().
    [[nodiscard]] Word* planBits() { return plan_.data(); }
    [[nodiscard]] Cell planOrigin() const { return origin_; }
    void shortenPlan(Cell until, std::int64_t pieces) {
        until_ = until;
        planned_ = pieces;
    }
    /// Places the planned pieces whose turns come before `now`.
    void carryOut(Tick now);
    void dropPlan();
    /// Without a plan: places one piece at the cursor, which must be open.
    void step();

private:
    void enter(Shell shell);
    /// Each moves the cursor to the next open cell of the shell, or else to its end.
    void seekInShell();
    void seekOnOwnSpiral();
    /// Places the pieces that the plan has on some positions.
    void place(Cell origin, Interval positions);

    const Rules& rules_;
    int seat_;
    LiveShells& shells_;
    const Opening& opening_;
    Horizon& horizon_;
    Spiral spiral_;
    Blockers blockers_;
    LiveShell* shell_ = nullptr;
    Shell number_ = 0;  // of that shell
    Leg leg_;
    Words bars_;                       // the opening's, in this shell
    std::vector<const Word*> closed_;  // the blockers' planes in this shell
    Cell cursor_;
    Cell until_ = 0;
    Cell origin_ = 0;
    Cell plannedUntil_ = 0;  // before a convoy cut it short; 0 once the plan is dropped
    Cell planLength_ = longestClaim;
    std::int64_t placed_;
    std::int64_t planned_ = 0;
    Words plan_;
    Words mirrored_;  // the plan in the board's order, if that is the other way
    Placer placer_;
};

}  // namespace whorl
