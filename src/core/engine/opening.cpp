#include "core/engine/opening.hpp"

#include <algorithm>

#include "core/support/progress.hpp"

namespace whorl {

Opening::Opening(const Rules& rules, const Checkpoint& checkpoint)
    : rim_(checkpoint.rim),
      first_(rim_.empty() ? checkpoint.cell : rim_.front()->first),
      placed_(rim_.empty() ? checkpoint.before : rim_.front()->before),
      end_(checkpoint.cell) {
    if (rules.rule == Rule::turns) placed_.resize(rules.count());
    double closures = 0;
    for (const Fixture& fixture : rules.fixtures)
        closures += fixture.seat == Fixture::hole ? 1 : static_cast<double>(rules.seats[fixture.seat].leaps.size());
    requireMemory(2 * closures * sizeof(Closure), "the starting position", "put fewer pieces");
    const auto close = [&](Cell cell, SeatSet seats) {
        if (cell >= checkpoint.cell) closures_.push_back({cell, seats});
        end_ = std::max(end_, cell + 1);
    };
    for (const Fixture& fixture : rules.fixtures) {
        close(fixture.cell, allBits);
        if (fixture.seat == Fixture::hole) continue;
        const Seat& seat = rules.seats[fixture.seat];
        for (const Point leap : seat.leaps) close(rules.board().cellAt(fixture.point + leap), seat.victims);
    }
    std::ranges::sort(closures_, {}, &Closure::cell);
}

bool Opening::barsSome(Interval cells) const {
    const auto closure = std::ranges::lower_bound(closures_, cells.begin, {}, &Closure::cell);
    return (!rim_.empty() && cells.begin < rim_.back()->end()) ||
           (closure != closures_.end() && closure->cell < cells.end);
}

Word Opening::bars(int seat, Cell first) const {
    const Cell end = first + wordBits;
    Word barred = 0;
    for (auto closure = std::ranges::lower_bound(closures_, first, {}, &Closure::cell);
         closure != closures_.end() && closure->cell < end; ++closure)
        barred |= (closure->seats >> seat & 1) << (closure->cell - first);
    for (auto held = std::ranges::upper_bound(rim_, first, {}, &Segment::end);
         held != rim_.end() && (*held)->first < end; ++held) {
        const Segment& shell = **held;
        const Word within = lowBits(shell.end() - first) & ~lowBits(std::max<Cell>(shell.first - first, 0));
        barred |= within & ~shell.values.holding(seat + 1, first - shell.first);
    }
    return barred;
}

}  // namespace whorl
