// Seats side by side take cells from each other, so their turns must be played in order. That is still quick:
// a window of the next 64 cells of each lane sits in a register, a turn is a count of trailing zeros, and an attack
// is a shifted mask. Lanes that are close share a window (abreast-inl.hpp), and others each have their own
// (staggered-inl.hpp). Windows play only whole rounds, and playRound() steps in where they cannot finish one.
// These three keep a lane's bits as Lane describes them, so that each can go on from where another stopped.
// A convoy with too many lanes for windows is played as a pack instead (pack-inl.hpp).
#include "core/engine/word/lanes.hpp"

#include "core/bits/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/word/lanes.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/word/abreast-inl.hpp"
#include "core/engine/word/pack-inl.hpp"
#include "core/engine/word/staggered-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {

/// Moves a lane's cursor to its first open cell, if it has one.
HWY_INLINE bool advance(Lane& lane) {
    for (std::int64_t at = lane.cursor; at < lane.end; at += wordBits) {
        const Word open = bitsAt(lane.bits, at - lane.origin);
        if (open == 0) continue;
        lane.cursor = at + std::countr_zero(open);
        return true;
    }
    return false;
}

/// From the rearmost cursor to the foremost.
HWY_INLINE Interval cursorsOf(std::span<const Lane> lanes) {
    Interval cursors{lanes[0].cursor, lanes[0].cursor};
    for (const Lane& lane : lanes) cursors = {std::min(cursors.begin, lane.cursor), std::max(cursors.end, lane.cursor)};
    return cursors;
}

/// One round in memory, however far off the next open cells are. Returns the turns played.
HWY_INLINE std::size_t playRound(const Formation& formation, std::span<Lane> lanes) {
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        if (!advance(lanes[i])) return i;
        const std::int64_t taken = lanes[i].cursor++;
        for (const Strike strike : formation.strikes[i]) {
            const Lane& victim = lanes[strike.lane];
            const std::int64_t target = std::min(taken + strike.along, victim.end);
            const std::int64_t bit = target - victim.origin;
            victim.bits[wordOf(bit)] &= ~(static_cast<Word>(target >= victim.cursor) << placeOf(bit));
        }
    }
    return lanes.size();
}

/// Plays window after window, until the lanes part or one has too few cells in sight. Returns the rounds played.
template <std::size_t size>
std::int64_t playWindows(const Formation& formation, Lane* outer, Memo& memo) {
    constexpr std::int64_t leastGain = 16;  // a shared window that moves on fewer cells does not pay
    std::array<Lane, size> lanes{};
    std::copy_n(outer, size, lanes.begin());
    std::int64_t rounds = 0;
    for (std::int64_t played = 1; played > 0; rounds += played) {
        const Interval cursors = cursorsOf(lanes);
        if (cursors.size() + formation.behind + formation.ahead <= wordBits - leastGain) {
            played = travelAbreast(formation, lanes, cursors.begin - formation.behind, memo);
        } else {
            played = cursors.size() > formation.partingDistance ? 0 : staggerWindows(formation, lanes);
        }
    }
    std::copy_n(lanes.begin(), size, outer);
    return rounds;
}

std::int64_t playLanes(const Formation& formation, std::span<Lane> lanes, Memo& memo) {
    constexpr std::array bySize{playWindows<1>, playWindows<2>, playWindows<3>, playWindows<4>,
                                playWindows<5>, playWindows<6>, playWindows<7>, playWindows<8>};
    static_assert(bySize.size() == mostWindows);
    if (!formation.struck.empty()) return Pack(formation, lanes, memo.pack).play();
    for (std::int64_t turns = 0;;) {
        turns += bySize.at(lanes.size() - 1)(formation, lanes.data(), memo) * std::ssize(lanes);
        const std::size_t played = playRound(formation, lanes);
        turns += static_cast<std::int64_t>(played);
        if (played < lanes.size() || cursorsOf(lanes).size() > formation.partingDistance) return turns;
    }
}

}  // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

std::int64_t playLanes(const Formation& formation, std::span<Lane> lanes, Memo& memo) {
    return WHORL_DISPATCH(playLanes)(formation, lanes, memo);
}

}  // namespace whorl
#endif
