#pragma once

#include "core/engine/word/convoy.hpp"
#include "core/engine/word/influence.hpp"

namespace whorl {

/// Plays up to eight leapers many cells at a time, on any board with straight runs.
///
/// A player whom nobody can reach simply takes every open cell ahead, so those cells can be counted and placed as
/// whole words. Each player therefore holds a claim: a stretch of their run that no other claim can influence.
/// Counting its open cells gives the turn on which it runs out. The engine jumps from one such turn to the next,
/// and there the player makes a new claim, up to the corner or to the next claim in the way. Players too close
/// for separate claims make one together, as the members of a convoy, whose plans lanes.hpp settles as lanes side
/// by side. Where that fails too, at corners, one piece is placed.
class WordEngine final : public Engine {
public:
    WordEngine(const Rules& rules, Cell end, Progress& progress);

    Segment next() override;

private:
    void renewEarliestClaim();
    void gatherConvoy();
    bool approach(const Seeker& member, Seeker& other, Interval& clash);
    void release(Seeker& seeker);

    const Rules& rules_;
    LiveShells shells_;
    Influence influence_;
    ConvoyPlanner convoys_;
    std::vector<Seeker> seekers_;
    std::vector<PlayerSet> convoyOf_;  // by player, themselves included
    std::vector<Seeker*> convoy_;      // the convoy, or lone player, that is being put together
    std::array<Cell, mostLanes> limits_{};
    PlayerSet inConvoy_ = 0;
    Tick now_ = 0;
};

}  // namespace whorl
