#pragma once

#include <array>
#include <deque>

#include "engine/engine.hpp"

namespace whorl {

/// A shell that some player has yet to pass. Bit i of each plane is the shell's i-th cell.
struct LiveShell {
    Shell number = 0;
    Segment owners;
    std::vector<Words> attacks;  ///< By player: the cells that they hold or attack, while a victim has yet to pass.
    std::array<Run, Board::mostSides> runs;  ///< By side.

    [[nodiscard]] Cell first() const { return owners.first; }
};

/// The shells between the slowest player and the farthest attack.
class LiveShells {
public:
    LiveShells(const Rules& rules, Watch& watch);

    [[nodiscard]] Shell oldest() const { return shells_.front().number; }
    /// For a shell that has been made and not yet released.
    [[nodiscard]] LiveShell& operator[](Shell shell) { return shells_[shell - oldest()]; }

    /// Makes the shells up to this one.
    void extendTo(Shell shell);
    Segment releaseOldest();
    /// Frees a player's attacks on the shells below this one.
    void releaseAttacks(int player, Shell end);

    /// Records an attack on any point, the slow way.
    void markAttacked(int player, Point point) {
        const Shell shell = board_.shellAt(point);
        if (shell < attacksFrom_[player]) return;
        LiveShell& live = (*this)[shell];
        if (const Cell cell = board_.cellAt(point); cell != offBoard)
            setBit(live.attacks[player].data(), cell - live.first());
    }

private:
    const Board& board_;
    Watch& watch_;
    int ownerDepth_;
    std::vector<Shell> attacksFrom_;  // by player, the first shell that has their attacks
    std::deque<LiveShell> shells_;
    Shell made_ = 0;
};

}  // namespace whorl
