#pragma once

#include "engine/word/runner.hpp"

namespace whorl {

/// Says where two players can get in each other's way: by an attack in either direction, or on the same cell.
class Influence {
public:
    explicit Influence(const Rules& rules);

    /// The cells of a's run, continued past its ends, on which a piece could clash with one of b's on `cells`.
    /// It may be too wide, never too narrow.
    [[nodiscard]] Interval of(const Runner& a, const Runner& b, Interval cells) const {
        if (std::abs(b.shell() - a.shell()) > rules_.reach) return {};
        const Run& mine = a.run();
        const Run& theirs = b.run();
        const Coordinate reach = mine.side == theirs.side ? reachOnOneSide(a, b) : reachRoundCorner(a, b, cells);
        if (reach < 0) return {};
        return Interval::between(mine.project(theirs.pointAt(cells.begin)), mine.project(theirs.pointAt(cells.end - 1)))
            .widened(reach);
    }

    /// How far along a side a player's leaps reach in the shell so far outward, or -1 if none lands there.
    [[nodiscard]] Coordinate reachAlong(int player, int side, Shell outward) const {
        return along_[indexOf(player, side, outward)];
    }

private:
    [[nodiscard]] bool attacks(const Runner& a, const Runner& b) const {
        return rules_.players[a.player()].attacks(b.player());
    }

    [[nodiscard]] Coordinate reachOnOneSide(const Runner& a, const Runner& b) const {
        const Shell outward = b.shell() - a.shell();
        const int side = a.run().side;
        return std::max({Coordinate{outward == 0 ? 0 : -1}, attacks(a, b) ? reachAlong(a.player(), side, outward) : -1,
                         attacks(b, a) ? reachAlong(b.player(), side, -outward) : -1});
    }

    [[nodiscard]] Coordinate reachRoundCorner(const Runner& a, const Runner& b, Interval cells) const {
        const Point normal = normals_[a.run().side];
        const Shell nearest =
            std::max(dot(normal, b.run().pointAt(cells.begin)), dot(normal, b.run().pointAt(cells.end - 1)));
        const Coordinate reach = std::max(attacks(a, b) ? rules_.players[a.player()].reach : -1,
                                          attacks(b, a) ? rules_.players[b.player()].reach : -1);
        return nearest + reach < a.shell() ? -1 : reach;
    }

    [[nodiscard]] std::size_t indexOf(int player, int side, Shell outward) const {
        return (player * Board::mostSides + side) * (2 * rules_.reach + 1) + rules_.reach + outward;
    }

    const Rules& rules_;
    std::span<const Point> normals_;
    std::vector<std::int16_t> along_;
};

}  // namespace whorl
