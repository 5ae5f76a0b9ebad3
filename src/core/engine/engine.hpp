#pragma once

#include <memory>

#include "core/board/segment.hpp"
#include "core/game/rules.hpp"
#include "core/support/progress.hpp"

namespace whorl {

/// Plays a game and hands out its cells as they become final, in path order and without end.
class Engine {
public:
    virtual ~Engine() = default;

    /// The cells from where the last segment ended up to segmentEnd().
    virtual Segment next() = 0;
};

/// The fastest engine for the rules. It is exact below `end`, which lets it retire players who run far ahead.
/// The rules and the progress must outlive it.
std::unique_ptr<Engine> makeEngine(const Rules& rules, Cell end, Progress& progress);

}  // namespace whorl
