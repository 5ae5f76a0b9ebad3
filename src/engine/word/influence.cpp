#include "engine/word/influence.hpp"

namespace whorl {

Influence::Influence(const Rules& rules)
    : rules_(rules), normals_(rules.board().normals()), along_(indexOf(rules.count(), 0, -rules.reach), -1) {
    for (int side = 0; side < rules.board().sides(); ++side) {
        const Point measure = measureAlong(rules.board().run(1, side).step);
        for (int player = 0; player < rules.count(); ++player) {
            for (const Point leap : rules.players[player].leaps) {
                std::int16_t& reach = along_[indexOf(player, side, dot(normals_[side], leap))];
                reach = std::max(reach, static_cast<std::int16_t>(std::abs(dot(measure, leap))));
            }
        }
    }
}

}  // namespace whorl
