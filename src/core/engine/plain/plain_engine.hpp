#pragma once

#include <optional>

#include "core/engine/engine.hpp"
#include "core/engine/plain/rider_attacks.hpp"
#include "core/engine/plain/sprinters.hpp"
#include "core/engine/run_leaps.hpp"
#include "core/game/own_spiral.hpp"

namespace whorl {

/// Plays turn by turn, on any board and with any piece. It looks for open cells a word at a time.
class PlainEngine final : public Engine {
public:
    PlainEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start = {});

    /// Adds every rider so far that closed a new line, those beyond the checkpoint too.
    void save(Checkpoint& checkpoint) const override;

    /// Plays the next turn on which a seat moves, and returns the cell taken. For callers that want the order of
    /// play and no segments.
    Cell playTurn();
    /// The turn that playTurn() would play.
    [[nodiscard]] Turn nextTurn() const;

    /// The first cell on a seat's path that is open to it now, or `unbounded` if that is beyond the horizon.
    Cell nextCell(int seat);
    /// Whether a point lies on a line that one of the seat's riders has closed.
    [[nodiscard]] bool rides(int seat, Point point) const;

private:
    /// A seat's search for its next cell.
    struct Seeker {
        Seeker(const Rules& rules, int seat, const Opening& opening, const BlockOrder* order);

        Blockers blockers;
        std::vector<int> riders;  // the attackers that ride
        RiderAttacks lines;       // this seat's own
        bool leaps;               // with somebody to attack
        bool rides;
        std::optional<BlockLeaps> blockLeaps;
        Spiral spiral;
        Leg leg;        // only on a spiral of its own
        Cell round;     // of its next turn; unbounded once it has retired
        Cell cursor;    // a position
        RunLeaps path;  // the cursor's run, once something has needed it
        // What the riders' lines and the opening say of the cursor's word, up to `readUntil`.
        Cell readUntil = 0;
        Word ridden = 0;
        Word covered = 0;
        Cell spentWithin = 0;  // its riders will close no more lines that meet the cells below this one
    };

    /// The cursors of a leader and of the slowest exposed seat.
    struct Standing {
        double lead = 0;
        double exposed = 0;
    };

    Segment finish(Cell first, std::span<Cell> counts) override;
    void playRound();
    Cell play(int seat);
    void occupy(int seat, Cell cell, Word pieces) {
        Word* const planes = pages_.write(cell);
        planes[seat] |= pieces;
        for (unsigned owner = seat + 1; owner != 0; owner &= owner - 1)
            planes[ownerPlane_ + std::countr_zero(owner)] |= pieces;
    }
    void closeLines(int seat, Cell cell, Point point, Turn turn);
    void recallOutposts(Turn now);
    Cell seek(int seat);
    Cell seekOnOwnSpiral(int seat);
    [[nodiscard]] Word closedAround(const Seeker& seeker, Cell cell) {
        const Word* const planes = pages_.read(cell);
        Word closed = seeker.ridden;
        for (const int attacker : seeker.blockers.attackers) closed |= planes[attacker];
        for (int plane = 0; seeker.blockers.owners && plane < ownerDepth_; ++plane)
            closed |= planes[ownerPlane_ + plane];
        return closed;
    }
    void readLines(int seat, Cell cell);
    void readBlock(Seeker& seeker, Cell first);
    void markLeaps(int seat, Cell cell);
    void forget(Cell end);
    [[nodiscard]] Cell slowest() const {
        Cell least = unbounded;
        for (const Seeker& seeker : seekers_) least = std::min(least, seeker.cursor);
        return least;
    }

    /// For a seat beyond the horizon.
    [[nodiscard]] bool mayRetire();
    /// Of the seats to which another's riders may yet close cells within the horizon.
    [[nodiscard]] Cell slowestExposed();
    void findSpentRiders();
    void checkLead(Cell cursor);

    /// Plays the next turns together, if it can.
    bool sprint();
    bool gather(Sprinters& sprinters);
    Word clearAhead(Seeker& seeker);
    const Strikes& strikesOn(int attacker, int victim, Strikes& scratch) const;
    void markAlongRun(int seat, Cell word, Word pieces);

    const bool straight_;
    const std::unique_ptr<const BlockOrder> order_;  // only on a board without runs
    const int ownerPlane_;                           // the first, after one plane per seat
    const int ownerDepth_;
    Pages pages_;
    std::vector<Seeker> seekers_;
    Sprinters sprinters_;

    std::vector<Outpost> awaited_;      // the checkpoint's, the earliest last
    std::vector<Outpost> lineClosers_;  // riders that closed a new line
    Cell finished_;
    Cell round_;  // the earliest in which a seat has yet to move
    std::int64_t work_ = 0;
    Standing earlier_;
};

}  // namespace whorl
