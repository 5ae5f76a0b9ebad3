#include "engine/word/word_engine.hpp"

#include <algorithm>

namespace whorl {
namespace {

/// Players this close form a convoy, because separate claims would be too short to pay.
constexpr Cell convoyDistance = 48;
/// A convoy's plan is lost when somebody joins it, so it is kept short.
constexpr Cell longestConvoyClaim = 4096;
/// With less room than this, placing one piece is quicker than planning.
constexpr Cell shortestClaim = 6;

bool sameHeading(const Runner& a, const Runner& b) {
    return a.run().side == b.run().side && a.run().step == b.run().step;
}

template <typename Visit>
void forEachPlayer(PlayerSet players, const Visit& visit) {
    for (; players != 0; players &= players - 1) visit(std::countr_zero(players));
}

}  // namespace

WordEngine::WordEngine(const Rules& rules, Cell end, Watch& watch)
    : rules_(rules), shells_(rules, watch), influence_(rules), convoys_(rules) {
    runners_.reserve(rules.count());
    for (int player = 0; player < rules.count(); ++player) {
        runners_.emplace_back(rules, player, shells_, rules.horizon(end));
        mates_.push_back(only(player));
    }
}

Segment WordEngine::next() {
    const Shell oldest = shells_.oldest();
    for (const Runner& runner : runners_) {
        while (!runner.retired() && runner.shell() == oldest) renewEarliestClaim();
    }
    return shells_.releaseOldest();
}

void WordEngine::renewEarliestClaim() {
    Runner& mover = *std::ranges::min_element(runners_, {}, &Runner::due);
    now_ = mover.due();
    release(mover);
    if (mover.retired()) return;
    const Cell cursor = mover.cursor();
    gatherParty(mover);

    const bool attacksOwnRun = rules_.players[mover.player()].attacks(mover.player()) &&
                               influence_.reachAlong(mover.player(), mover.run().side, 0) >= 0;
    const bool convoy = party_.size() > 1 || attacksOwnRun;
    std::array<Cell, mostPlayers> limits;  // NOLINT(*-member-init): this runs every few nanoseconds
    std::ranges::sort(party_, {}, &Runner::due);
    for (std::size_t i = 0; i < party_.size(); ++i) {
        limits[i] = limitOf(*party_[i], party_.size() > 1 ? longestConvoyClaim : Runner::longestClaim);
        if (limits[i] - party_[i]->cursor() >= shortestClaim) continue;
        // Pieces placed while the party gathered may have closed the cell. If so, start again from the next.
        mover.seek();
        if (mover.cursor() == cursor) mover.step(passedByVictimsOf(mover));
        return;
    }
    for (std::size_t i = 0; i < party_.size(); ++i) {
        party_[i]->plan(limits[i]);
        mates_[party_[i]->player()] = inParty_;
    }
    if (convoy) convoys_.reconcile(party_);
}

/// Afterwards no plan outside the party influences a member's cursor.
void WordEngine::gatherParty(Runner& mover) {
    party_.assign(1, &mover);
    inParty_ = only(mover.player());
    for (std::size_t i = 0; i < party_.size(); ++i) {
        for (Runner& other : runners_) {
            if ((inParty_ & only(other.player())) != 0 || !meet(*party_[i], other)) continue;
            party_.push_back(&other);
            inParty_ |= only(other.player());
        }
    }
}

/// Moves another player's claim out of a member's way, and says whether they should join the party.
bool WordEngine::meet(const Runner& member, Runner& other) {
    const auto within = [&](Cell distance, Interval cells) {
        if (other.retired()) return false;
        const Interval reach = influence_.of(member, other, cells);
        return !reach.empty() && reach.widened(distance).contains(member.cursor());
    };
    const auto alongside = [&] {
        return sameHeading(member, other) && within(convoyDistance, {other.cursor(), other.cursor() + 1});
    };

    if (!within(convoyDistance, other.claim())) return false;
    other.carryOut(now_, passedByVictimsOf(other));
    other.seek();
    if (!alongside() && !within(0, other.claim())) return false;
    release(other);
    return alongside();
}

/// Where a member's claim must end.
Cell WordEngine::limitOf(const Runner& member, Cell length) const {
    const Cell cursor = member.cursor();
    Cell limit = std::min(member.run().end(), cursor + length);
    for (const Runner& other : runners_) {
        if ((inParty_ & only(other.player())) != 0 || other.retired()) continue;
        const Interval reach = influence_.of(member, other, other.claim());
        if (reach.empty() || reach.end <= cursor) continue;
        const bool oncoming = !other.hasPlan() && other.run().step == -1 * member.run().step;
        limit = std::min(limit, oncoming ? (cursor + reach.begin) / 2 : reach.begin);
    }
    return limit;
}

/// Brings a player and their convoy up to the present, and leaves them without plans.
void WordEngine::release(Runner& runner) {
    const PlayerSet mates = mates_[runner.player()];
    forEachPlayer(mates, [&](int mate) {
        runners_[mate].carryOut(now_, passedByVictimsOf(runners_[mate]));
        runners_[mate].dropPlan();
        mates_[mate] = only(mate);
    });
    forEachPlayer(mates, [&](int mate) { runners_[mate].seek(); });
}

Cell WordEngine::passedByVictimsOf(const Runner& runner) const {
    Cell passed = unbounded;
    forEachPlayer(rules_.players[runner.player()].victims,
                  [&](int victim) { passed = std::min(passed, runners_[victim].cursor()); });
    return passed;
}

}  // namespace whorl
