#pragma once

#include <span>
#include <vector>

#include "core/game/rules.hpp"
#include "core/proof/pattern.hpp"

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

}  // namespace whorl
