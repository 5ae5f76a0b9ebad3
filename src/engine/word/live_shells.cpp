#include "engine/word/live_shells.hpp"

namespace whorl {

LiveShells::LiveShells(const Rules& rules, Watch& watch)
    : board_(rules.board()), watch_(watch), ownerDepth_(rules.ownerDepth()) {
    for (const Player& player : rules.players) attacksFrom_.push_back(player.victims != 0 ? 0 : unbounded);
}

void LiveShells::extendTo(Shell shell) {
    for (; made_ <= shell; ++made_) {
        const Cell first = board_.firstCell(made_);
        const Cell size = board_.firstCell(made_ + 1) - first;
        LiveShell& live = shells_.emplace_back(LiveShell{made_, {first, size, Planes(ownerDepth_, size)}, {}, {}});
        live.attacks.reserve(attacksFrom_.size());
        for (const Shell from : attacksFrom_) live.attacks.push_back(from <= made_ ? Words(wordsFor(size)) : Words());
        for (int side = 0; made_ > 0 && side < board_.sides(); ++side) live.runs[side] = board_.run(made_, side);
        if (made_ == 0) live.runs[0] = board_.runAt(0);
        watch_.tick();
    }
}

void LiveShells::releaseAttacks(int player, Shell end) {
    for (Shell& from = attacksFrom_[player]; from < std::min(end, made_); ++from) (*this)[from].attacks[player] = {};
}

Segment LiveShells::releaseOldest() {
    extendTo(oldest() + 1);
    for (Shell& from : attacksFrom_) from = std::max(from, oldest() + 1);
    Segment owners = std::move(shells_.front().owners);
    shells_.pop_front();
    return owners;
}

}  // namespace whorl
