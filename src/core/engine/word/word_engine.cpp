#include "core/engine/word/word_engine.hpp"

#include <algorithm>

namespace whorl {
namespace {

/// Players this close form a convoy, because separate claims would be too short to pay.
constexpr Cell convoyDistance = 80;
/// A convoy's plan is lost when somebody joins it, so it is kept short.
constexpr Cell longestConvoyClaim = 16384;
/// With less room than this, placing one piece is quicker than planning.
constexpr Cell shortestClaim = 6;

bool sameHeading(const Seeker& a, const Seeker& b) {
    return a.run().side == b.run().side && a.run().step == b.run().step;
}

}  // namespace

WordEngine::WordEngine(const Rules& rules, Cell end, Progress& progress)
    : rules_(rules), shells_(rules, progress), influence_(rules), convoys_(rules) {
    seekers_.reserve(rules.count());
    for (int player = 0; player < rules.count(); ++player) {
        seekers_.emplace_back(rules, player, shells_, rules.horizon(end));
        convoyOf_.push_back(only(player));
    }
}

Segment WordEngine::next() {
    const Shell oldest = shells_.oldest();
    for (const Seeker& seeker : seekers_) {
        while (seeker.shell() == oldest) renewEarliestClaim();
    }
    for (int player = 0; player < rules_.count(); ++player) {
        Shell needed = unbounded;
        forEachPlayer(rules_.seats[player].victims,
                      [&](int victim) { needed = std::min(needed, seekers_[victim].shell()); });
        shells_.releaseAttacks(player, needed);
    }
    return shells_.releaseOldest();
}

void WordEngine::renewEarliestClaim() {
    now_ = seekers_[0].due();
    for (const Seeker& seeker : seekers_) now_ = std::min(now_, seeker.due());
    Seeker& mover = seekers_[now_ % mostLanes];
    release(mover);
    if (mover.retired()) return;
    const Cell cursor = mover.cursor();
    convoy_.assign(1, &mover);
    inConvoy_ = only(mover.player());
    gatherConvoy();
    if (convoy_.size() > 2) gatherConvoy();  // early members were limited by players who have joined since

    const bool convoy = convoy_.size() > 1 || influence_.closesOwnRun(mover);
    if (std::ranges::any_of(convoy_, [&](const Seeker* member) {
            return limits_[member->player()] - member->cursor() < shortestClaim;
        })) {
        // Pieces placed while the convoy gathered may have closed the cell. If so, start again from the next.
        mover.seek();
        if (mover.cursor() == cursor) mover.step();
        return;
    }
    std::ranges::sort(convoy_, {}, &Seeker::due);
    for (Seeker* const member : convoy_) {
        member->plan(std::min(limits_[member->player()],
                              member->cursor() + (convoy_.size() > 1 ? longestConvoyClaim : Seeker::longestClaim)));
        convoyOf_[member->player()] = inConvoy_;
    }
    if (convoy) convoys_.reconcile(convoy_);
}

/// Afterwards no plan outside the convoy influences a member's cursor, and each member knows where their claim must
/// end.
void WordEngine::gatherConvoy() {
    for (std::size_t i = 0; i < convoy_.size(); ++i) {
        const Seeker& member = *convoy_[i];
        Cell limit = member.run().end();
        forEachPlayer(lowBits(rules_.count()) & ~inConvoy_, [&](int player) {
            Seeker& other = seekers_[player];
            Interval clash = influence_.of(member, other);
            if (clash.empty()) return;
            if (clash.widened(convoyDistance).contains(member.cursor()) && approach(member, other, clash)) {
                convoy_.push_back(&other);
                inConvoy_ |= only(player);
                return;
            }
            if (clash.empty() || clash.end <= member.cursor()) return;
            const bool oncoming = !other.hasPlan() && other.run().step == -1 * member.run().step;
            limit = std::min(limit, oncoming ? (member.cursor() + clash.begin) / 2 : clash.begin);
        });
        limits_[member.player()] = limit;
    }
}

/// Brings a nearby player up to the present and moves their claim off the member's cursor, updating where they clash.
/// Says whether they should join the convoy.
bool WordEngine::approach(const Seeker& member, Seeker& other, Interval& clash) {
    const auto alongside = [&] {
        clash = influence_.of(member, other);
        if (clash.empty() || !sameHeading(member, other)) return false;
        const Interval atCursor{clash.begin, clash.end - (other.claim().size() - 1)};
        return atCursor.widened(convoyDistance).contains(member.cursor());
    };
    other.carryOut(now_);
    other.seek();
    if (!alongside() && !clash.contains(member.cursor())) return false;
    release(other);
    return alongside();
}

/// Brings a player and their convoy up to the present, and leaves them without plans.
void WordEngine::release(Seeker& seeker) {
    const PlayerSet convoy = convoyOf_[seeker.player()];
    forEachPlayer(convoy, [&](int member) {
        seekers_[member].carryOut(now_);
        seekers_[member].dropPlan();
        convoyOf_[member] = only(member);
    });
    forEachPlayer(convoy, [&](int member) { seekers_[member].seek(); });
}

}  // namespace whorl
