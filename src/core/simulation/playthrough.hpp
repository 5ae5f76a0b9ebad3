#pragma once

#include <deque>

#include "core/engine/engine.hpp"
#include "core/simulation/border.hpp"
#include "core/simulation/history.hpp"

namespace whorl {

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
