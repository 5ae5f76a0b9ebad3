#include "core/engine/word/influence.hpp"

namespace whorl {

Influence::Influence(const Rules& rules)
    : normals_(rules.board().normals()),
      reach_(rules.reach),
      seats_(rules.count()),
      reaches_(indexOf(rules.count(), 0, 0, -reach_), -1) {
    const auto allow = [&](int a, int b, int side, Shell outward, Coordinate reach) {
        for (const std::size_t index : {indexOf(a, b, side, outward), indexOf(b, a, side, -outward)})
            reaches_[index] = std::max(reaches_[index], static_cast<std::int16_t>(reach));
    };
    for (int a = 0; a < rules.count(); ++a) {
        const Seat& attacker = rules.seats[a];
        for (int b = 0; b < rules.count(); ++b) {
            for (int side = 0; side < rules.board().sides(); ++side) {
                allow(a, b, side, 0, 0);
                if (!attacker.attacks(b)) continue;
                const Point measure = measureAlong(rules.board().run(1, side).step);
                for (const Point leap : attacker.leaps)
                    allow(a, b, side, dot(normals_[side], leap), std::abs(dot(measure, leap)));
            }
            for (Shell outward = -attacker.reach; attacker.attacks(b) && outward <= attacker.reach; ++outward)
                allow(a, b, roundCorner, outward, attacker.reach);
        }
    }
}

}  // namespace whorl
