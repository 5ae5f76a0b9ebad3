#pragma once

#include <optional>

#include "core/engine/blockers.hpp"
#include "core/engine/engine.hpp"
#include "core/engine/plain/block_leaps.hpp"
#include "core/engine/plain/rider_attacks.hpp"
#include "core/engine/run_leaps.hpp"

namespace whorl {

/// Places one piece at a time, on any board and with any piece. It looks for open cells a word at a time.
class PlainEngine final : public Engine {
public:
    PlainEngine(const Rules& rules, Cell end, Progress& progress);

    Segment next() override;

    /// Plays one turn and returns the cell taken. For callers that want the order of play and no segments;
    /// they pass an unbounded end, so that nobody retires.
    Cell playTurn();
    /// The lowest cell that is open to a player now.
    Cell nextCell(int player);
    /// Whether a point lies on a line that one of the player's riders has closed.
    [[nodiscard]] bool rides(int player, Point point) const;

private:
    /// A player's search for their next cell.
    struct Seeker {
        Seeker(const Rules& rules, int player);

        Blockers blockers;
        std::vector<int> riders;  // the attackers that ride
        RiderAttacks lines;       // this player's own
        bool leaps;               // with somebody to attack
        bool rides;
        std::optional<BlockLeaps> blockLeaps;
        Cell cursor = 0;
        RunLeaps path;  // the cursor's run, once something has needed it
        // What the riders' lines say of the cursor's word, up to `readUntil`.
        Cell readUntil = 0;
        Word ridden = 0;
        Word covered = 0;
    };

    Cell play(int player);
    Cell seek(Seeker& seeker);
    void readLines(Seeker& seeker);
    void markLeaps(int player, Cell cell);

    void forget(Cell end);
    void checkLead(Cell cursor) const;
    [[nodiscard]] Cell slowest() const;

    const Rules& rules_;
    const Board& board_;
    Progress& progress_;
    const Cell horizon_;
    const bool straight_;
    const int ownerPlane_;  // the first, after one plane per player
    const int ownerDepth_;
    Pages pages_;
    std::vector<Seeker> seekers_;

    Cell finished_ = 0;
    std::int64_t work_ = 0;
    int mover_ = 0;
};

}  // namespace whorl
