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
        const Shell outward = b.shell() - a.shell();
        if (std::abs(outward) > rules_.reach) return {};
        const Run& mine = a.run();
        const Run& theirs = b.run();
        const bool attacks = rules_.players[a.player()].attacks(b.player());
        const bool attacked = rules_.players[b.player()].attacks(a.player());
        const Point first = theirs.pointAt(cells.begin);
        const Point last = theirs.pointAt(cells.end - 1);
        Coordinate reach = outward == 0 && mine.side == theirs.side ? 0 : -1;
        if (mine.side == theirs.side) {
            if (attacks) reach = std::max(reach, reachAlong(a.player(), mine.side, outward));
            if (attacked) reach = std::max(reach, reachAlong(b.player(), mine.side, -outward));
        } else {
            if (attacks) reach = rules_.players[a.player()].reach;
            if (attacked) reach = std::max(reach, rules_.players[b.player()].reach);
            const Point normal = normals_[mine.side];
            if (!Interval::between(dot(normal, first), dot(normal, last)).widened(reach).contains(a.shell())) return {};
        }
        return reach < 0 ? Interval{} : Interval::between(mine.project(first), mine.project(last)).widened(reach);
    }

    /// How far along a side a player's leaps reach in the shell so far outward, or -1 if none lands there.
    [[nodiscard]] Coordinate reachAlong(int player, int side, Shell outward) const {
        return along_[indexOf(player, side, outward)];
    }

private:
    [[nodiscard]] std::size_t indexOf(int player, int side, Shell outward) const {
        return (player * Board::mostSides + side) * (2 * rules_.reach + 1) + rules_.reach + outward;
    }

    const Rules& rules_;
    std::span<const Point> normals_;
    std::vector<std::int16_t> along_;
};

}  // namespace whorl
