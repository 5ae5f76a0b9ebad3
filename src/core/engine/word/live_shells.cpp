#include "core/engine/word/live_shells.hpp"

#include <utility>

namespace whorl {

LiveShells::LiveShells(const Rules& rules, Shell first, Progress& progress)
    : board_(rules.board()),
      progress_(progress),
      ownerDepth_(rules.ownerDepth()),
      reach_(rules.reach),
      oldest_(first),
      made_(first) {
    for (const Seat& seat : rules.seats) attacks_.push_back({{}, seat.victims != 0 ? first : unbounded, {}});
}

void LiveShells::extendTo(Shell shell) {
    for (; made_ <= shell; ++made_) {
        const Cell first = board_.firstCell(made_);
        const Cell size = board_.firstCell(made_ + 1) - first;
        LiveShell& live = shells_.emplace_back(LiveShell{made_, {first, size, Planes(ownerDepth_, size)}, {}});
        for (int side = 0; made_ > 0 && side < board_.sides(); ++side) live.runs[side] = board_.run(made_, side);
        if (made_ == 0) live.runs[0] = board_.runAt(0);
        for (Attacks& attacks : attacks_) {
            attacks.lines.cover(std::max<Shell>(oldest_ - reach_, 0), made_ + 1);
            if (attacks.from > made_) continue;
            attacks.spare.reset(wordsFor(size));
            attacks.lines[made_] = std::exchange(attacks.spare, {});
        }
        progress_.tick();
    }
}

void LiveShells::releaseAttacks(int seat, Shell end) {
    Attacks& attacks = attacks_[seat];
    for (; attacks.from < std::min(end, made_); ++attacks.from)
        attacks.spare = std::exchange(attacks.lines[attacks.from], {});
}

Segment LiveShells::releaseOldest(std::span<Cell> counts) {
    std::copy_n(shells_.front().placed.begin(), counts.size(), counts.begin());
    Segment owners = std::move(shells_.front().owners);
    shells_.pop_front();
    ++oldest_;
    return owners;
}

}  // namespace whorl
