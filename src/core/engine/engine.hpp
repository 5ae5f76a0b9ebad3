#pragma once

#include <memory>

#include "core/engine/opening.hpp"
#include "core/support/progress.hpp"

namespace whorl {

/// Where seats retire: so far ahead that they can no longer change the cells that are wanted.
struct Horizon {
    Cell cell = unbounded;
    bool reached = false;  ///< Somebody has retired, so it cannot be moved any more.
};

/// Plays a game and hands out its cells as they become final, in path order. Their values are by seat.
/// The rules and the progress must outlive it.
class Engine {
public:
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// The cells from position() up to segmentEnd().
    Segment next();
    [[nodiscard]] Cell position() const { return position_; }
    /// By seat, the pieces on cells below position(), once a segment has been played.
    [[nodiscard]] const std::vector<Cell>& before() const { return before_; }

    /// The segments that start below this cell are exact.
    [[nodiscard]] Cell end() const { return end_; }
    /// Moves the end farther out, unless a seat has retired.
    void extend(Cell end);
    /// Says that all the cells below this one will be asked for, so that a hopeless game can be refused early.
    void expect(Cell end) { needed_ = end; }

    /// Adds what only the engine knows to a checkpoint at position().
    virtual void save(Checkpoint& /*checkpoint*/) const {}

protected:
    Engine(const Rules& rules, const Checkpoint& start, Cell end, Progress& progress);

    /// Plays on until the segment that starts at `first` is final, and adds its pieces to the seats' counts.
    virtual Segment finish(Cell first, std::span<Cell> counts) = 0;

    /// For an engine that reads the rim of its checkpoint, and so need not play it again.
    void skipRim() { finished_ = position_; }

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Opening& opening() const { return opening_; }
    [[nodiscard]] Horizon& horizon() { return horizon_; }
    [[nodiscard]] Cell needed() const { return needed_; }
    [[nodiscard]] Progress& progress() { return progress_; }

private:
    const Rules& rules_;
    const Board& board_;
    Progress& progress_;
    Opening opening_;
    Horizon horizon_;
    Cell finished_;  // behind the position while the rim is played again
    Cell position_;
    Cell end_ = 0;
    Cell needed_ = unbounded;  // if that is not known
    std::vector<Cell> before_;
};

/// The fastest engine for the rules.
std::unique_ptr<Engine> makeEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start = {});

/// The word engine and the plain one keep one plane per seat, of the cells that it holds or attacks, and the planes
/// of the owners. These say which of them close a cell to a seat.
struct Blockers {
    Blockers(const Rules& rules, int seat);

    std::vector<int> attackers;
    bool owners = false;  ///< Needed only if some other seat is not an attacker.
};

/// Plays many leapers on a board with straight runs, one piece at a time. A crowd is always in its own way, so
/// claims would be short and each piece would touch many planes. Here a cell has one mask of the seats that it is
/// closed to, which makes an attack one write, and vectors search the masks.
std::unique_ptr<Engine> makeCrowdEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start = {});

}  // namespace whorl
