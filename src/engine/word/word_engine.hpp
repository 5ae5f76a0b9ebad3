#pragma once

#include "engine/word/convoy.hpp"
#include "engine/word/influence.hpp"

namespace whorl {

/// Plays up to eight leapers many cells at a time, on any board with straight runs.
///
/// A player whom nobody can reach simply takes every open cell ahead, so those cells can be counted and placed as
/// whole words. Each player therefore holds a claim: a stretch of their run that no other claim can influence.
/// Counting its open cells gives the turn on which it runs out. The engine jumps from one such turn to the next,
/// and there the player makes a new claim, up to the corner or to the next claim in the way. Players too close
/// for separate claims make one together, as a convoy. Where that fails too, at corners, one piece is placed.
class WordEngine final : public Engine {
public:
    WordEngine(const Rules& rules, Cell end, Watch& watch);

    Segment next() override;

private:
    void renewEarliestClaim();
    void gatherParty();
    bool meet(const Runner& member, Runner& other, Interval& reach);
    void release(Runner& runner);

    const Rules& rules_;
    LiveShells shells_;
    Influence influence_;
    ConvoyPlanner convoys_;
    std::vector<Runner> runners_;
    std::vector<PlayerSet> mates_;  // for each player, those who share their plan, themselves included
    std::vector<Runner*> party_;    // those who are making a claim now
    std::array<Cell, mostRunners> limits_{};
    PlayerSet inParty_ = 0;
    Tick now_ = 0;
};

}  // namespace whorl
