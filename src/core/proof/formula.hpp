#pragma once

#include <span>
#include <vector>

#include <functional>
#include "core/board/patch.hpp"
#include "core/game/rules.hpp"
#include "core/proof/pattern.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// A range of shells that are proved to follow a pattern, so that any of their cells can be had without play.
/// Its values are an engine's: 0, or s + 1 for seat s. Every query must lie within shells(). Safe for many threads.
class Formula {
public:
    /// For whoever has proved it.
    Formula(Pattern pattern, Shell end) : pattern_(std::move(pattern)), end_(end) {}

    /// The end is unbounded if the formula holds for ever.
    [[nodiscard]] Interval shells() const { return {pattern_.base(), end_}; }
    [[nodiscard]] Shell period() const { return pattern_.outline().period; }
    [[nodiscard]] const Pattern& pattern() const { return pattern_; }

    /// Any cells of one shell, with their `before`.
    [[nodiscard]] Segment segment(Interval cells) const { return pattern_.segment(cells); }
    /// By seat, the pieces placed on all cells below this one, which may be the first after shells().
    [[nodiscard]] std::vector<Cell> before(Cell cell) const { return pattern_.before(cell); }
    /// By value, the cells of some shells that lie in all the half-planes. The time does not grow with the shells.
    [[nodiscard]] std::vector<Cell> count(Interval shells, std::span<const HalfPlane> within) const {
        return pattern_.count(shells, within);
    }

private:
    Pattern pattern_;
    Shell end_;
};

/// Patches that hold each cell of some shells once, from the pattern's base on. Its values are shown as `owners` has
/// them.
std::vector<Patch> patchesOf(const Pattern& pattern, Interval shells, std::span<const Value> owners);

/// Visits the game's own whole shells in a range, in order.
using Replay = std::function<void(Interval shells, const std::function<void(const Segment&)>& visit)>;

/// The least shell from which a formula's pattern is the game's. It asks for the shells just before the formula's,
/// and for earlier ones only if those all agree.
Shell firstTrueShell(const Rules& rules, const Formula& formula, const Replay& replay);

/// What a formula that holds for ever says of the players. Its pattern must be true from `fromShell`.
Theorem theoremOf(const Rules& rules, const Formula& formula, Shell fromShell);

}  // namespace whorl
