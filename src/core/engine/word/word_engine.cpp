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

bool sameHeading(const Runner& a, const Runner& b) {
    return a.run().side == b.run().side && a.run().step == b.run().step;
}

}  // namespace

WordEngine::WordEngine(const Rules& rules, Cell end, Watch& watch)
    : rules_(rules), shells_(rules, watch), influence_(rules), convoys_(rules) {
    runners_.reserve(rules.count());
    for (int player = 0; player < rules.count(); ++player) {
        runners_.emplace_back(rules, player, shells_, rules.horizon(end));
        convoyOf_.push_back(only(player));
    }
}

Segment WordEngine::next() {
    const Shell oldest = shells_.oldest();
    for (const Runner& runner : runners_) {
        while (runner.shell() == oldest) renewEarliestClaim();
    }
    for (int player = 0; player < rules_.count(); ++player) {
        Shell needed = unbounded;
        forEachPlayer(rules_.players[player].victims,
                      [&](int victim) { needed = std::min(needed, runners_[victim].shell()); });
        shells_.releaseAttacks(player, needed);
    }
    return shells_.releaseOldest();
}

void WordEngine::renewEarliestClaim() {
    now_ = runners_[0].due();
    for (const Runner& runner : runners_) now_ = std::min(now_, runner.due());
    Runner& mover = runners_[now_ % mostRunners];
    release(mover);
    if (mover.retired()) return;
    const Cell cursor = mover.cursor();
    party_.assign(1, &mover);
    inParty_ = only(mover.player());
    gatherParty();
    if (party_.size() > 2) gatherParty();  // early members were limited by players who have joined since

    const bool convoy = party_.size() > 1 || influence_.closesOwnRun(mover);
    if (std::ranges::any_of(party_, [&](const Runner* member) {
            return limits_[member->player()] - member->cursor() < shortestClaim;
        })) {
        // Pieces placed while the party gathered may have closed the cell. If so, start again from the next.
        mover.seek();
        if (mover.cursor() == cursor) mover.step();
        return;
    }
    std::ranges::sort(party_, {}, &Runner::due);
    for (Runner* const member : party_) {
        member->plan(std::min(limits_[member->player()],
                              member->cursor() + (party_.size() > 1 ? longestConvoyClaim : Runner::longestClaim)));
        convoyOf_[member->player()] = inParty_;
    }
    if (convoy) convoys_.reconcile(party_);
}

/// Afterwards no plan outside the party influences a member's cursor, and each member knows where their claim must end.
void WordEngine::gatherParty() {
    for (std::size_t i = 0; i < party_.size(); ++i) {
        const Runner& member = *party_[i];
        Cell limit = member.run().end();
        forEachPlayer(lowBits(rules_.count()) & ~inParty_, [&](int player) {
            Runner& other = runners_[player];
            Interval clash = influence_.of(member, other);
            if (clash.empty()) return;
            if (clash.widened(convoyDistance).contains(member.cursor()) && approach(member, other, clash)) {
                party_.push_back(&other);
                inParty_ |= only(player);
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
/// Says whether they should join the party.
bool WordEngine::approach(const Runner& member, Runner& other, Interval& clash) {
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
void WordEngine::release(Runner& runner) {
    const PlayerSet convoy = convoyOf_[runner.player()];
    forEachPlayer(convoy, [&](int member) {
        runners_[member].carryOut(now_);
        runners_[member].dropPlan();
        convoyOf_[member] = only(member);
    });
    forEachPlayer(convoy, [&](int member) { runners_[member].seek(); });
}

}  // namespace whorl
