#pragma once

#include "core/engine/word/seeker.hpp"

namespace whorl {

/// Says where two seats can get in each other's way: by an attack in either direction, or on the same cell.
class Influence {
public:
    explicit Influence(const Rules& rules);

    /// The cells of a's run, continued past its ends, on which a piece could clash with one in b's claim.
    /// It may be too wide, never too narrow.
    [[nodiscard]] Interval of(const Seeker& a, const Seeker& b) const {
        const Run& mine = a.run();
        const Run& theirs = b.run();
        const bool oneSide = mine.side == theirs.side;
        const Shell outward = b.shell() - a.shell();
        if (std::abs(outward) > reach_) return {};
        const Coordinate reach = reaches_[indexOf(a.seat(), b.seat(), oneSide ? mine.side : roundCorner, outward)];
        if (reach < 0) return {};
        const Point from = theirs.pointAt(b.claim().begin);
        const Point to = theirs.pointAt(b.claim().end - 1);
        const Point normal = normals_[mine.side];
        if (!oneSide && std::max(dot(normal, from), dot(normal, to)) + reach < a.shell()) return {};
        return Interval::between(mine.project(from), mine.project(to)).widened(reach);
    }

    /// Whether a seat's pieces close cells of its own run.
    [[nodiscard]] bool closesOwnRun(const Seeker& seeker) const {
        return reaches_[indexOf(seeker.seat(), seeker.seat(), seeker.run().side, 0)] > 0;
    }

private:
    static constexpr int roundCorner = Board::mostSides;

    [[nodiscard]] std::size_t indexOf(int a, int b, int side, Shell outward) const {
        return ((a * seats_ + b) * (roundCorner + 1) + side) * (2 * reach_ + 1) + reach_ + outward;
    }

    std::span<const Point> normals_;
    Shell reach_;
    int seats_;
    /// How far apart along a's side two pieces can clash, if b's is so many shells outward. -1 if they cannot.
    std::vector<std::int16_t> reaches_;
};

}  // namespace whorl
