#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/board/patch.hpp"
#include "core/board/segment.hpp"
#include "core/game/rules.hpp"

namespace whorl {

/// The points with dot(normal, point) <= most.
struct HalfPlane {
    Point normal;
    Coordinate most = 0;
};

/// A range of shells that are proved to grow by insertion, so that any of their cells can be had without play.
/// Its values are an engine's: 0, or s + 1 for seat s. Every query must lie within shells(). Safe for many threads.
class Formula {
public:
    /// The end is unbounded if the formula holds for ever.
    [[nodiscard]] Interval shells() const;
    [[nodiscard]] Shell period() const;

    /// Any cells of one shell, with their `before`.
    [[nodiscard]] Segment segment(Interval cells) const;
    /// By seat, the pieces placed on all cells below this one, which may be the first after shells().
    [[nodiscard]] std::vector<Cell> before(Cell cell) const;
    /// By value, the cells of some shells that lie in all the half-planes. The time does not grow with the shells.
    [[nodiscard]] std::vector<Cell> count(Interval shells, std::span<const HalfPlane> within) const;

    /// Pixels that are at least this many cells wide show no texture.
    [[nodiscard]] double evenFrom() const;
    /// Covers some shells with patches. Detail wider than `grain` cells, as across a band, gets patches of its own.
    void forEachPatch(Interval shells, double grain, const std::function<void(const Patch&)>& visit) const;
};

}  // namespace whorl
