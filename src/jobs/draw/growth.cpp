#include "jobs/draw/growth.hpp"

#include <cmath>

#include "core/simulation/turn_clock.hpp"

namespace whorl {

Growth::Growth(Scene scene, const Execution& execution) {
    const int players = scene.rules.count();
    const Board& board = scene.region.board();
    TurnClock clock(players);
    scene.view.colourBy = ColourBy::owner;
    play(scene, execution, [&](const Segment& segment) {
        if (board.shellOf(segment.first) >= std::ssize(shells_)) {
            shells_.push_back({clock.earliest(), 0});
        }
        shells_.back().reach = std::sqrt(static_cast<double>(segment.end()) / static_cast<double>(scene.region.end));
        clock.count(segment.values, {0, segment.size});
    });
    for (int owner = 1; owner <= players; ++owner) lastTurn_ = std::max(lastTurn_, clock.next(owner) - players);
}

double Growth::reachAt(Turn turns) const {
    const auto next = std::ranges::upper_bound(shells_, turns, {}, &Stage::entered);
    if (next == shells_.end()) return 1;
    if (next == shells_.begin()) return next->reach;
    const Stage& now = *std::prev(next);
    return std::lerp(now.reach, next->reach,
                     static_cast<double>(turns - now.entered) / static_cast<double>(next->entered - now.entered));
}

}  // namespace whorl
