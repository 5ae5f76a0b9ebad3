// Lanes that are close together share one window, which slides along with them and never leaves the registers.
// What is taken in it depends on those registers alone, so it can be remembered.
// lanes.cpp includes this file once for each SIMD target.
#include <hwy/highway.h>

#include <utility>

#include "core/engine/word/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {

template <std::size_t size>
struct Outcome {
    Windows<size> open;
    Windows<size> taken;
};

template <std::size_t size>
struct Remembered {
    std::uint64_t formation;
    Windows<size> start;
    Outcome<size> outcome;
};

/// Plays whole rounds, for as long as every strike falls within the window.
template <std::size_t size>
HWY_INLINE Outcome<size> playAbreast(const Formation& formation, const Windows<size>& start, int mostRounds) {
    const Word* const spared = formation.spared.data();
    const Word playable = allBits >> formation.ahead;
    Outcome<size> outcome{start, {}};
    for (int round = 0; round < mostRounds; ++round) {
        Windows<size> open = outcome.open;
        Windows<size> pieces{};
        HWY_UNROLL(8)
        for (std::size_t from = 0; from < size; ++from) {
            if ((open[from] & playable) == 0) return outcome;
            pieces[from] = open[from] & (0 - open[from]);
            const int place = __builtin_ctzll(open[from]);
            HWY_UNROLL(8)
            for (std::size_t later = 1; later <= size; ++later) {  // the next to move is waiting, so goes first
                const std::size_t to = (from + later) % size;
                open[to] &= std::rotl(spared[from * size + to], place);
            }
        }
        outcome.open = open;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) outcome.taken[i] |= pieces[i];
    }
    return outcome;
}

template <std::size_t size>
HWY_INLINE Outcome<size> recallAbreast(const Formation& formation, const Windows<size>& start, Memo& memo) {
    Word hash = formation.id;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < size; ++i) hash += std::rotl(start[i], static_cast<int>(7 * i)) * (2 * i + 1);
    Remembered<size>& known = reinterpret_cast<Remembered<size>*>(
        memo.tables[size].data())[hash * 0x9E3779B97F4A7C15 >> (wordBits - Memo::slotBits)];
    Word differs = known.formation ^ formation.id;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < size; ++i) differs |= known.start[i] ^ start[i];
    if (differs == 0) {
        memo.reward();
    } else {
        known = {formation.id, start, playAbreast(formation, start, wordBits)};
    }
    return known.outcome;
}

/// Plays from the window at `base` onward, until it has room for hardly a round. Returns the rounds played.
template <std::size_t size>
HWY_NOINLINE std::int64_t travelAbreast(const Formation& formation, std::array<Lane, size>& lanes, std::int64_t base,
                                        Memo& memo) {
    constexpr int steadyRounds = 10;  // many windows have room for these, so the loop's end is predictable
    if (memo.tables[size].size() == 0)
        memo.tables[size] = Words(sizeof(Remembered<size>) / sizeof(Word) << Memo::slotBits);
    Windows<size> open{};
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < size; ++i)
        open[i] = bitsAt(lanes[i].bits, base - lanes[i].origin) & allBits << (lanes[i].cursor - base);

    const int behind = formation.behind;
    std::int64_t rounds = 0;
    std::int64_t lastBase = base;
    Windows<size> lastTaken{};
    for (std::int64_t played = 2; played > 1; rounds += played) {
        const Outcome<size> outcome =
            memo.worthTrying() ? recallAbreast(formation, open, memo) : playAbreast(formation, open, steadyRounds);
        played = static_cast<std::int64_t>(hwy::PopCount(outcome.taken[0]));
        if (played == 0) break;
        Word anyOpen = Word{1} << 63;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) anyOpen |= outcome.open[i];
        const int slide = __builtin_ctzll(anyOpen) - behind;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) {
            const std::int64_t bit = base - lanes[i].origin;
            const Word fresh = bitsAt(lanes[i].bits + 1, bit);
            flipBitsAt(lanes[i].bits, bit, open[i] ^ outcome.open[i] ^ outcome.taken[i]);
            open[i] = outcome.open[i] >> slide | fresh << (wordBits - slide);
        }
        lastTaken = outcome.taken;
        lastBase = std::exchange(base, base + slide);
    }
    for (std::size_t i = 0; rounds > 0 && i < size; ++i)
        lanes[i].cursor = lastBase + wordBits - __builtin_clzll(lastTaken[i]);
    return rounds;
}

}  // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
