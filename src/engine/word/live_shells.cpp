#include "engine/word/live_shells.hpp"

namespace whorl {

LiveShells::LiveShells(const Rules& rules, Watch& watch)
    : board_(rules.board()), watch_(watch), ownerDepth_(rules.ownerDepth()) {
    for (const Player& player : rules.players) planes_.push_back(player.victims != 0 ? attackDepth_++ : -1);
}

void LiveShells::extendTo(Shell shell) {
    for (; made_ <= shell; ++made_) {
        const Cell first = board_.firstCell(made_);
        const Cell size = board_.firstCell(made_ + 1) - first;
        LiveShell& live = shells_.emplace_back(
            LiveShell{made_, {first, size, Planes(ownerDepth_, size)}, Planes(attackDepth_, size), {}});
        for (int side = 0; made_ > 0 && side < board_.sides(); ++side) live.runs[side] = board_.run(made_, side);
        if (made_ == 0) live.runs[0] = board_.runAt(0);
        watch_.tick();
    }
}

Segment LiveShells::releaseOldest() {
    extendTo(oldest() + 1);
    Segment owners = std::move(shells_.front().owners);
    shells_.pop_front();
    return owners;
}

}  // namespace whorl
