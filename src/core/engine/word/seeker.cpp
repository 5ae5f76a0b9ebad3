#include "core/engine/word/seeker.hpp"

namespace whorl {

Seeker::Seeker(const Rules& rules, int player, LiveShells& shells, Cell horizon)
    : rules_(rules),
      player_(player),
      shells_(shells),
      horizon_(horizon),
      blockers_(rules, player),
      placer_(rules, player, shells, longestClaim),
      plan_(wordsFor(longestClaim) + 1) {
    enter(0);
}

void Seeker::enter(Shell shell) {
    shells_.extendTo(shell + rules_.reach);
    shell_ = &shells_[shell];
    number_ = shell;
    closed_.clear();
    for (const int attacker : blockers_.attackers) closed_.push_back(shells_.attacks(attacker, shell)->data());
    for (int plane = 0; blockers_.owners && plane < shell_->owners.values.depth(); ++plane)
        closed_.push_back(shell_->owners.values[plane]);
}

void Seeker::seek() {
    while (!retired()) {
        const Segment& cells = shell_->owners;
        cursor_ = cells.first + kernels::firstClear(closed_, {cursor_ - cells.first, cells.size});
        if (cursor_ < cells.end()) {
            for (const Run* run = shell_->runs.data(); !run_.holds(cursor_); ++run) run_ = *run;
            return;
        }
        if (cursor_ >= horizon_) {
            cursor_ = number_ = unbounded;
            placed_ = unbounded / mostLanes;  // never due again
        } else {
            enter(number_ + 1);
        }
    }
}

void Seeker::plan(Cell until) {
    const Cell first = shell_->first();
    origin_ = first + wordOf(cursor_ - first) * wordBits;
    until_ = until;
    planned_ = kernels::gatherClear(closed_, {cursor_ - first, until - first}, plan_.data());
    // A claim that ends with its last piece is in nobody's way for longer than it must be.
    std::int64_t last = wordOf(until - 1 - origin_);
    while (last > 0 && plan_.data()[last] == 0) --last;
    until_ = origin_ + last * wordBits + static_cast<Cell>(std::bit_width(plan_.data()[last]));
}

void Seeker::carryOut(Tick now) {
    if (!hasPlan()) return;
    const std::int64_t pieces = std::min(planned_, (now - player_ + mostLanes - 1) / mostLanes - placed_);
    if (pieces <= 0) return;
    const Cell end = pieces == planned_ ? until_ : origin_ + kernels::skipOnes(plan_.data(), cursor_ - origin_, pieces);
    placer_.place(*shell_, run_, plan_.data(), origin_, {cursor_, end});
    placed_ += pieces;
    planned_ -= pieces;
    cursor_ = end;
}

void Seeker::step() {
    plan_.data()[0] = 1;
    placer_.place(*shell_, run_, plan_.data(), cursor_, {cursor_, cursor_ + 1});
    ++cursor_;
    ++placed_;
}

}  // namespace whorl
