#include "core/engine/word/seeker.hpp"

namespace whorl {
namespace {

/// The last position in the range at which every line has a 0, or the one before the range.
std::int64_t lastClear(std::span<const Word* const> lines, Interval bits) {
    for (std::int64_t end = bits.end; end > bits.begin; end -= wordBits) {
        Word closed = 0;
        for (const Word* const line : lines) closed |= bitsAt(line, end - wordBits);
        if (closed != allBits) return std::max(end - std::countl_one(closed), bits.begin) - 1;
    }
    return bits.begin - 1;
}

}  // namespace

Seeker::Seeker(const Rules& rules, int seat, LiveShells& shells, const Opening& opening, Horizon& horizon)
    : rules_(rules),
      seat_(seat),
      shells_(shells),
      opening_(opening),
      horizon_(horizon),
      spiral_(rules.seats[seat].spiral),
      blockers_(rules, seat),
      cursor_(opening.first()),
      placed_(opening.placed()[seat]),
      plan_(wordsFor(longestClaim) + 1),
      mirrored_(spiral_ < Spiral::eastCw ? 0 : plan_.size()),
      placer_(rules, seat, shells, longestClaim + wordBits) {
    enter(shells.oldest());
}

void Seeker::enter(Shell shell) {
    shells_.extendTo(shell + rules_.reach);
    shell_ = &shells_[shell];
    number_ = shell;
    closed_.clear();
    for (const int attacker : blockers_.attackers) closed_.push_back(shells_.attacks(attacker, shell)->data());
    for (int plane = 0; blockers_.owners && plane < shell_->owners.values.depth(); ++plane)
        closed_.push_back(shell_->owners.values[plane]);
    const Segment& cells = shell_->owners;
    if (!opening_.barsAny({cells.first, cells.end()})) return;
    bars_ = Words(wordsFor(cells.size));
    for (std::int64_t word = 0; word < bars_.size(); ++word)
        bars_.data()[word] = opening_.bars(seat_, cells.first + word * wordBits);
    closed_.push_back(bars_.data());
}

void Seeker::seek() {
    while (!retired()) {
        if (spiral_ == Spiral::east) {
            seekInShell();
        } else {
            seekOnOwnSpiral();
        }
        shells_.pass(seat_, bitAddress(number_, spiral_ == Spiral::east ? cursor_ - shell_->first() : 0));
        if (cursor_ < shell_->owners.end()) return;
        shell_->placed[seat_] = placed_;
        if (cursor_ >= horizon_.cell) {
            horizon_.reached = true;
            cursor_ = number_ = unbounded;
            placed_ = unbounded / mostSeats;  // never due again
        } else {
            enter(number_ + 1);
        }
    }
}

inline void Seeker::seekInShell() {
    const Segment& cells = shell_->owners;
    cursor_ = cells.first + kernels::firstClear(closed_, {cursor_ - cells.first, cells.size});
    if (cursor_ == cells.end() || leg_.own.holds(cursor_)) return;
    const Run* run = shell_->runs.data();
    while (!run->holds(cursor_)) ++run;
    leg_.own = *run;
    leg_.shared = *run;
}

// The cursor is a position on the seat's own spiral, but the planes are in the board's order. Within one leg the two
// orders are the same or opposite, so each leg is one search, upward or downward, and the cursor moves on by as many
// cells as were found closed. Unless it reaches the shell's end, `leg_` holds it afterwards.
void Seeker::seekOnOwnSpiral() {
    while (cursor_ < shell_->owners.end()) {
        if (!leg_.own.holds(cursor_)) leg_ = legAt(spiral_, number_, cursor_);
        const Interval bits = leg_.cellsOf({cursor_, leg_.own.end()}).shifted(-shell_->first());
        cursor_ +=
            leg_.backward ? bits.end - 1 - lastClear(closed_, bits) : kernels::firstClear(closed_, bits) - bits.begin;
        if (cursor_ < leg_.own.end()) return;
    }
}

void Seeker::plan(Cell until) {
    const Interval bits =
        (spiral_ == Spiral::east ? Interval{cursor_, until} : leg_.cellsOf({cursor_, until})).shifted(-shell_->first());
    planned_ = kernels::gatherClear(closed_, bits, (leg_.backward ? mirrored_ : plan_).data());
    origin_ = cursor_ - placeOf(leg_.backward ? -bits.end : bits.begin);
    if (leg_.backward) {
        const std::int64_t words = wordsFor(until - origin_);
        kernels::reverse(mirrored_.data(), words, plan_.data());
        std::fill_n(plan_.data() + words, 2, 0);
    }
    // A claim that ends with its last piece is in nobody's way for longer than it must be.
    std::int64_t last = wordOf(until - 1 - origin_);
    while (last > 0 && plan_.data()[last] == 0) --last;
    plannedUntil_ = until_ = origin_ + last * wordBits + static_cast<Cell>(std::bit_width(plan_.data()[last]));
}

inline void Seeker::place(Cell origin, Interval positions) {
    if (spiral_ == Spiral::east) return placer_.place(*shell_, leg_.shared, plan_.data(), origin, positions);
    const std::int64_t words = wordsFor(positions.end - origin);
    if (leg_.backward) kernels::reverse(plan_.data(), words, mirrored_.data());
    placer_.place(*shell_, leg_.shared, (leg_.backward ? mirrored_ : plan_).data(),
                  leg_.cellAt(leg_.backward ? origin + words * wordBits - 1 : origin), leg_.cellsOf(positions));
}

void Seeker::carryOut(Tick now) {
    if (!hasPlan()) return;
    const std::int64_t pieces = std::min(planned_, (now - seat_ + mostSeats - 1) / mostSeats - placed_);
    if (pieces <= 0) return;
    const Cell end = pieces == planned_ ? until_ : origin_ + kernels::skipOnes(plan_.data(), cursor_ - origin_, pieces);
    place(origin_, {cursor_, end});
    placed_ += pieces;
    planned_ -= pieces;
    cursor_ = end;
}

void Seeker::dropPlan() {
    constexpr Cell shortestPlan = 4096;
    if (plannedUntil_ == 0) return;
    const bool wasted = plannedUntil_ - cursor_ > planLength_ / 4;
    planLength_ = std::clamp(planLength_ * (wasted ? 3 : 5) / 4, shortestPlan, longestClaim);
    plannedUntil_ = planned_ = 0;
}

void Seeker::step() {
    plan_.data()[0] = 1;
    place(cursor_, {cursor_, cursor_ + 1});
    ++cursor_;
    ++placed_;
}

}  // namespace whorl
