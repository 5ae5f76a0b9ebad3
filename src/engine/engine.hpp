#pragma once

#include <memory>

#include "bits/planes.hpp"
#include "game/rules.hpp"
#include "support/watch.hpp"

namespace whorl {

/// The final values of consecutive cells. Position 0 of the planes is cell `first`.
struct Segment {
    Cell first = 0;
    Cell size = 0;
    Planes values;

    [[nodiscard]] Cell end() const { return first + size; }
};

/// Plays a game and hands out its cells as they become final, in path order and without end.
class Engine {
public:
    virtual ~Engine() = default;

    /// The cells from where the last segment ended up to segmentEnd().
    virtual Segment next() = 0;
};

/// A segment is a shell, or a part of one on a board whose shells double in side.
Cell segmentEnd(const Board& board, Cell first);

/// The fastest engine for the rules. It is exact below `end`, which lets it retire players who run far ahead.
/// The rules and the watch must outlive it.
std::unique_ptr<Engine> makeEngine(const Rules& rules, Cell end, Watch& watch);

/// The word engine and the plain one keep one plane per player, of the cells that they hold or attack, and the planes
/// of the owners. These say which of them close a cell to a player.
struct Blockers {
    Blockers(const Rules& rules, int player);

    std::vector<int> attackers;
    bool owners = false;  ///< Needed only if some other player is not an attacker.
};

}  // namespace whorl
