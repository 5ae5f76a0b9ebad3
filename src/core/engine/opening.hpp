#pragma once

#include "core/engine/checkpoint.hpp"
#include "core/game/rules.hpp"

namespace whorl {

/// What an engine finds on the board when it starts: the starting position, and a checkpoint.
///
/// The seats walk the checkpoint's rim again, each barred from all but its own pieces. So those are placed on their
/// true turns, and attack the cells beyond the rim just as they first did.
class Opening {
public:
    Opening(const Rules& rules, const Checkpoint& checkpoint);

    /// Where every seat starts.
    [[nodiscard]] Cell first() const { return first_; }
    /// By seat, the rounds that it sits out because it is still on its way there.
    [[nodiscard]] const std::vector<Cell>& placed() const { return placed_; }

    [[nodiscard]] bool barsAny(Interval cells) const { return cells.begin < end_ && barsSome(cells); }
    /// Which of the 64 cells from any one are closed to a seat from the start.
    [[nodiscard]] Word bars(int seat, Cell first) const;

private:
    struct Closure {
        Cell cell;
        SeatSet seats;
    };

    [[nodiscard]] bool barsSome(Interval cells) const;

    std::vector<SharedSegment> rim_;
    Cell first_;
    std::vector<Cell> placed_;
    std::vector<Closure> closures_;  // by cell
    Cell end_;                       // of all that is barred
};

}  // namespace whorl
