#pragma once

#include <deque>

#include "core/engine/checkpoint.hpp"
#include "core/engine/engine.hpp"
#include "core/simulation/history.hpp"

namespace whorl {

/// On a board without runs, the final cells that lie within a leap of later ones.
class Border {
public:
    Border(const Rules& rules, const Checkpoint& start) : rules_(rules), outposts_(start.outposts) {}

    void add(const Segment& segment);
    /// For a cell at which a square segment starts, once all before it were added.
    const std::vector<Outpost>& before(Cell cell);

private:
    [[nodiscard]] bool reaches(Point point, Cell end) const;

    const Rules& rules_;
    std::vector<Outpost> outposts_;
    std::size_t pruned_ = 0;  // how many were left by the last pruning
};

/// An engine at work. It gives the history checkpoints on the way.
class Playthrough {
public:
    /// No cell from `end` on is needed.
    Playthrough(History& history, const Checkpoint& start, Cell end, Progress& progress);

    SharedSegment next();

    [[nodiscard]] Cell position() const { return engine_->position(); }
    /// Once a segment has been played.
    [[nodiscard]] const std::vector<Cell>& before() const { return engine_->before(); }
    /// The riders so far that closed a new line, wherever they stand.
    [[nodiscard]] std::vector<Outpost> pioneers() const;

private:
    [[nodiscard]] Cell legEnd(Cell first) const;
    [[nodiscard]] bool canStop() const;
    Checkpoint checkpoint();

    History& history_;
    const Rules& rules_;
    Cell end_;
    Progress& progress_;
    std::unique_ptr<Engine> engine_;
    Cell nextExtension_ = 0;
    std::deque<SharedSegment> rim_;
    Border border_;
    KeepingPace pace_;
    std::int64_t lastBytes_ = 0;  // of a checkpoint; they only grow
};

}  // namespace whorl
