#pragma once

#include "core/engine/word/convoy.hpp"
#include "core/engine/word/influence.hpp"

namespace whorl {

/// Plays leapers many cells at a time, on any board with straight runs.
///
/// A seat that nobody can reach simply takes every open cell ahead, so those cells can be counted and placed as
/// whole words. Each seat therefore holds a claim: a stretch of its run that no other claim can influence.
/// Counting its open cells gives the turn on which it runs out. The engine jumps from one such turn to the next,
/// and there the seat makes a new claim, up to the corner or to the next claim in the way. Seats too close
/// for separate claims make one together, as the members of a convoy, whose plans lanes.hpp settles as lanes side
/// by side. Where that fails too, at corners, one piece is placed.
class WordEngine final : public Engine {
public:
    /// Tests lower these, so that they act in small frames.
    struct ClaimLimits {
        Cell alone = Seeker::longestClaim;
        Cell inConvoy = 8192;  ///< The plans of all members are lost when somebody joins them.
    };

    WordEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start);

    void limitClaims(ClaimLimits limits) { longest_ = limits; }

private:
    Segment finish(Cell first, std::span<Cell> counts) override;
    void renewEarliestClaim();
    void gatherConvoy();
    Cell meetOthers(const Seeker& member);
    Interval catchUp(const Seeker& member, Seeker& other);
    void release(Seeker& seeker);

    LiveShells shells_;
    Influence influence_;
    ConvoyPlanner convoys_;
    ClaimLimits longest_;
    std::vector<Seeker> seekers_;
    SeatSet arrived_ = 0;            // the seats that have reached the opening
    std::vector<SeatSet> convoyOf_;  // by seat, itself included
    std::vector<Seeker*> convoy_;    // the one that is being put together, perhaps of one member
    std::array<Cell, mostSeats> limits_{};
    SeatSet inConvoy_ = 0;
    Tick now_ = 0;
};

}  // namespace whorl
