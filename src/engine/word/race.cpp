// Players side by side take cells from each other, so their turns must be played in order. That is still quick:
// the next 64 cells of each lane sit in a register, a turn is a count of trailing zeros, and an attack is a
// rotated mask. The outcome of such a window is a function of those registers alone, so it is remembered.
#include "engine/word/race.hpp"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/word/race.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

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

/// One round in memory, for any lanes and strikes. Returns the turns played.
HWY_INLINE std::size_t playRound(const Formation& formation, std::span<Lane> lanes) {
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        if (!advance(lanes[i])) return i;
        const std::int64_t taken = lanes[i].cursor++;
        for (const Strike strike : formation.strikes[i]) {
            const Lane& victim = lanes[strike.lane];
            const std::int64_t target = taken + strike.along;
            if (target >= victim.cursor && target < victim.end) clearBit(victim.bits, target - victim.origin);
        }
    }
    return lanes.size();
}

template <std::size_t size>
struct Outcome {
    Word formation;
    std::array<Word, size> open;
    std::array<Word, size> struck;
    std::array<std::uint8_t, size> cursors;
    std::uint8_t rounds;
};

/// Plays whole rounds for as long as every piece and its strikes fall within the window.
template <std::size_t size>
HWY_INLINE void playWindow(const Formation& formation, const std::array<Word, size>& start, Outcome<size>& outcome) {
    const Word* const spared = formation.spared.data();
    const Word playable = allBits >> formation.ahead;
    std::array<Word, size> open = start;
    std::array<Word, size> taken{};
    int rounds = 0;
    for (;; ++rounds) {
        std::array<Word, size> after = open;
        std::array<Word, size> pieces{};
        bool fits = true;
        HWY_UNROLL(8)
        for (std::size_t from = 0; from < size; ++from) {
            pieces[from] = after[from] & (0 - after[from]);
            if ((after[from] & playable) == 0) {
                fits = false;
                break;
            }
            const int place = __builtin_ctzll(after[from]);
            HWY_UNROLL(8)
            for (std::size_t to = 0; to < size; ++to) after[to] &= std::rotl(spared[from * size + to], place);
        }
        if (!fits) break;
        open = after;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) taken[i] |= pieces[i];
    }
    outcome.formation = formation.id;
    outcome.open = start;
    outcome.rounds = rounds;
    for (std::size_t i = 0; i < size; ++i) {
        outcome.struck[i] = start[i] & ~(open[i] | taken[i]);
        outcome.cursors[i] = std::bit_width(taken[i]);
    }
}

/// Plays window after window while the lanes are close enough to share one. Returns the rounds played.
template <std::size_t size>
std::int64_t playWindows(const Formation& formation, Lane* shared, Memo& memo) {
    Words& table = memo.tables[size];
    if (table.size() == 0) table = Words(sizeof(Outcome<size>) / sizeof(Word) << Memo::slotBits);
    Outcome<size>* const outcomes = reinterpret_cast<Outcome<size>*>(table.data());
    std::array<Lane, size> lanes{};
    std::copy_n(shared, size, lanes.begin());

    std::int64_t rounds = 0;
    for (;;) {
        std::int64_t base = unbounded;
        std::int64_t front = 0;
        for (const Lane& lane : lanes) {
            base = std::min(base, lane.cursor - formation.behind);
            front = std::max(front, lane.cursor);
        }
        if (front - base >= wordBits) break;

        std::array<Word, size> open{};
        Word hash = formation.id;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) {
            open[i] = bitsAt(lanes[i].bits, lanes[i].cursor - lanes[i].origin) << (lanes[i].cursor - base);
            hash += (open[i] ^ open[i] >> 29) * (0x9E3779B97F4A7C15 + 0x6A09E667F3BCC908 * i);
        }
        Outcome<size>& outcome = outcomes[(hash * 0xD6E8FEB86659FD93) >> (wordBits - Memo::slotBits)];
        Word differs = outcome.formation ^ formation.id;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) differs |= outcome.open[i] ^ open[i];
        if (differs != 0) playWindow(formation, open, outcome);
        if (outcome.rounds == 0) break;

        rounds += outcome.rounds;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) {
            flipBitsAt(lanes[i].bits, base - lanes[i].origin, outcome.struck[i]);
            lanes[i].cursor = base + outcome.cursors[i];
        }
    }
    std::copy_n(lanes.begin(), size, shared);
    return rounds;
}

std::int64_t race(const Formation& formation, std::span<Lane> lanes, Memo& memo) {
    constexpr std::array bySize{playWindows<1>, playWindows<2>, playWindows<3>, playWindows<4>,
                                playWindows<5>, playWindows<6>, playWindows<7>, playWindows<8>};
    static_assert(bySize.size() == Formation::mostInRegisters);
    for (std::int64_t turns = 0;;) {
        if (!formation.spared.empty())
            turns += bySize[lanes.size() - 1](formation, lanes.data(), memo) * std::ssize(lanes);
        const std::size_t played = playRound(formation, lanes);
        turns += static_cast<std::int64_t>(played);
        Interval spread;
        for (const Lane& lane : lanes) spread = spread.hull({lane.cursor, lane.cursor + 1});
        if (played < lanes.size() || spread.size() > (partingDistance + formation.ahead) * std::ssize(lanes) / 2)
            return turns;
    }
}

}  // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

Formation::Formation(std::uint64_t identity, std::vector<std::vector<Strike>> strikesByLane)
    : id(identity), strikes(std::move(strikesByLane)) {
    for (const std::vector<Strike>& own : strikes) {
        for (const Strike strike : own) {
            behind = std::max(behind, -strike.along);
            ahead = std::max(ahead, strike.along);
        }
    }
    const std::size_t size = strikes.size();
    if (size > mostInRegisters || behind + ahead > wordBits * 3 / 4) return;
    spared.assign(size * size, allBits);
    for (std::size_t from = 0; from < size; ++from) {
        spared[from * size + from] = ~Word{1};
        for (const Strike strike : strikes[from])
            spared[from * size + strike.lane] &= std::rotl(~Word{1}, strike.along);
    }
}

HWY_EXPORT(race);

std::int64_t race(const Formation& formation, std::span<Lane> lanes, Memo& memo) {
    return HWY_DYNAMIC_DISPATCH(race)(formation, lanes, memo);
}

}  // namespace whorl
#endif
