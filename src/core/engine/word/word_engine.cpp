#include "core/engine/word/word_engine.hpp"

#include <algorithm>

namespace whorl {
namespace {

/// Seats this close form a convoy, because separate claims would be too short to pay.
constexpr Cell convoyDistance = 48;
/// With less room than this, placing one piece is quicker than planning.
constexpr Cell shortestClaim = 6;

/// Whether the other heads the same way, with its cursor near the member's.
bool alongside(const Seeker& member, const Seeker& other, Interval clash) {
    if (clash.empty() || member.run().side != other.run().side || member.run().step != other.run().step) return false;
    const Interval atCursor{clash.begin, clash.end - (other.claim().size() - 1)};
    return atCursor.widened(convoyDistance).contains(member.cursor());
}

}  // namespace

WordEngine::WordEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start)
    : Engine(rules, start, end, progress),
      shells_(rules, board().shellOf(opening().first()), progress),
      influence_(rules),
      convoys_(rules) {
    seekers_.reserve(rules.count());
    for (int seat = 0; seat < rules.count(); ++seat) {
        seekers_.emplace_back(rules, seat, shells_, opening(), horizon());
        convoyOf_.push_back(only(seat));
    }
}

Segment WordEngine::finish(Cell /*first*/, std::span<Cell> counts) {
    const Shell oldest = shells_.oldest();
    for (const Seeker& seeker : seekers_) {
        while (seeker.shell() == oldest) renewEarliestClaim();
    }
    for (int seat = 0; seat < rules().count(); ++seat) {
        Shell needed = unbounded;
        forEachSeat(rules().seats[seat].victims,
                    [&](int victim) { needed = std::min(needed, seekers_[victim].shell()); });
        shells_.releaseAttacks(seat, needed);
    }
    return shells_.releaseOldest(counts);
}

void WordEngine::renewEarliestClaim() {
    now_ = seekers_[0].due();
    for (const Seeker& seeker : seekers_) now_ = std::min(now_, seeker.due());
    Seeker& mover = seekers_[now_ % mostSeats];
    if ((arrived_ & only(mover.seat())) == 0) {  // no plan has reckoned with it
        forEachSeat(arrived_, [&](int other) { release(seekers_[other]); });
        arrived_ |= only(mover.seat());
    }
    release(mover);
    if (mover.retired()) return;
    const Cell cursor = mover.cursor();
    convoy_.assign(1, &mover);
    inConvoy_ = only(mover.seat());
    gatherConvoy();
    if (convoy_.size() > 2) gatherConvoy();  // early members were limited by seats that have joined since

    const bool convoy = convoy_.size() > 1 || influence_.closesOwnRun(mover);
    if (std::ranges::any_of(convoy_, [&](const Seeker* member) {
            return limits_[member->seat()] - member->cursor() < shortestClaim;
        })) {
        // Pieces placed while the convoy gathered may have closed the cell. If so, start again from the next.
        mover.seek();
        if (mover.cursor() == cursor) mover.step();
        return;
    }
    std::ranges::sort(convoy_, {}, &Seeker::due);
    const Cell longest = convoy_.size() > 1 ? longest_.inConvoy : longest_.alone;
    for (Seeker* const member : convoy_) {
        member->plan(std::min(limits_[member->seat()], member->cursor() + std::min(longest, member->planLength())));
        convoyOf_[member->seat()] = inConvoy_;
    }
    if (convoy) convoys_.reconcile(convoy_);
}

/// Afterwards no plan outside the convoy influences a member's cursor, and each member knows where its claim must
/// end.
void WordEngine::gatherConvoy() {
    for (std::size_t met = 0; met < convoy_.size();) {  // it grows meanwhile
        const Seeker& member = *convoy_[met++];
        limits_[member.seat()] = meetOthers(member);
    }
}

/// Lets those who are alongside a member join the convoy, and returns where the rest end the member's claim.
inline Cell WordEngine::meetOthers(const Seeker& member) {
    Cell limit = member.run().end();
    forEachSeat(arrived_ & ~inConvoy_, [&](int seat) {
        Seeker& other = seekers_[seat];
        Interval clash = influence_.of(member, other);
        if (clash.empty()) return;
        if (clash.widened(convoyDistance).contains(member.cursor())) {
            clash = catchUp(member, other);
            if (alongside(member, other, clash)) {
                convoy_.push_back(&other);
                inConvoy_ |= only(seat);
                return;
            }
        }
        if (clash.empty() || clash.end <= member.cursor()) return;
        const bool oncoming = !other.hasPlan() && other.run().step == -1 * member.run().step;
        limit = std::min(limit, oncoming ? (member.cursor() + clash.begin) / 2 : clash.begin);
    });
    return limit;
}

/// Brings a nearby seat up to the present, and drops its plan if that is in the member's way.
/// Returns where the two clash now.
inline Interval WordEngine::catchUp(const Seeker& member, Seeker& other) {
    other.carryOut(now_);
    other.seek();
    const Interval clash = influence_.of(member, other);
    if (!alongside(member, other, clash) && !clash.contains(member.cursor())) return clash;
    release(other);
    return influence_.of(member, other);
}

/// Brings a seat and its convoy up to the present, and leaves them without plans.
void WordEngine::release(Seeker& seeker) {
    const SeatSet convoy = convoyOf_[seeker.seat()];
    forEachSeat(convoy, [&](int member) {
        seekers_[member].carryOut(now_);
        seekers_[member].dropPlan();
        convoyOf_[member] = only(member);
    });
    forEachSeat(convoy, [&](int member) { seekers_[member].seek(); });
}

}  // namespace whorl
