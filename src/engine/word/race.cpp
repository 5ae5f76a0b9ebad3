// Players side by side take cells from each other, so their turns must be played in order. That is still quick:
// a window of the next 64 cells of each lane sits in a register, a turn is a count of trailing zeros, and an attack
// is a shifted mask. What is taken in a window depends on those registers alone, so it can be remembered.
#include "engine/word/race.hpp"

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

/// Closes what some pieces strike, ahead of each lane's cursor. Bit 0 of `pieces` is position `base`.
HWY_INLINE void strikeAhead(std::span<const Strike> strikes, Word pieces, std::int64_t base, const Lane* lanes) {
    for (const Strike strike : strikes) {
        const Lane& victim = lanes[strike.lane];
        const std::int64_t behind = std::max<std::int64_t>(victim.cursor - base - strike.along, 0);
        const Word struck = behind < wordBits ? pieces >> behind : 0;
        const std::int64_t bit = std::min(base + strike.along + behind, victim.end) - victim.origin;
        victim.bits[wordOf(bit)] &= ~(struck << placeOf(bit));
        victim.bits[wordOf(bit) + 1] &= ~(struck >> 1 >> (63 - placeOf(bit)));
    }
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

template <std::size_t size>
using Windows = std::array<Word, size>;

template <std::size_t size>
struct Outcome {
    Word formation;
    Windows<size> open;
    Windows<size> struck;
    std::array<std::uint8_t, size> cursors;
    std::uint8_t rounds;
};

/// Plays whole rounds in windows that start at one position, for as long as every strike falls within them.
template <std::size_t size>
HWY_INLINE void playAbreast(const Formation& formation, const Windows<size>& start, Outcome<size>& outcome) {
    const Word* const spared = formation.spared.data();
    const Word playable = allBits >> formation.ahead;
    Windows<size> open = start;
    Windows<size> taken{};
    for (;;) {
        Windows<size> after = open;
        Windows<size> pieces{};
        HWY_UNROLL(8)
        for (std::size_t from = 0; from < size; ++from) {
            if ((after[from] & playable) == 0) break;
            pieces[from] = after[from] & (0 - after[from]);
            const int place = __builtin_ctzll(after[from]);
            HWY_UNROLL(8)
            for (std::size_t to = 0; to < size; ++to) after[to] &= std::rotl(spared[from * size + to], place);
        }
        if (pieces[size - 1] == 0) break;
        open = after;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) taken[i] |= pieces[i];
    }
    outcome.rounds = hwy::PopCount(taken[0]);
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < size; ++i) {
        outcome.struck[i] = start[i] & ~(open[i] | taken[i]);
        outcome.cursors[i] = std::bit_width(taken[i]);
    }
}

/// Plays one window that all lanes share, or recalls it. Returns the rounds played.
template <std::size_t size>
HWY_INLINE std::int64_t shareWindow(const Formation& formation, std::array<Lane, size>& lanes, std::int64_t base,
                                    Memo& memo) {
    Windows<size> open{};
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < size; ++i)
        open[i] = bitsAt(lanes[i].bits, lanes[i].cursor - lanes[i].origin) << (lanes[i].cursor - base);
    const auto apply = [&](const Outcome<size>& outcome) HWY_ATTR {
        if (outcome.rounds == 0) return outcome.rounds;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) {
            flipBitsAt(lanes[i].bits, base - lanes[i].origin, outcome.struck[i]);
            lanes[i].cursor = base + outcome.cursors[i];
        }
        return outcome.rounds;
    };
    if (!memo.worthTrying()) {
        Outcome<size> outcome;  // NOLINT(*-member-init)
        playAbreast(formation, open, outcome);
        return apply(outcome);
    }

    Word hash = formation.id;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < size; ++i) hash += std::rotl(open[i], static_cast<int>(7 * i)) * (2 * i + 1);
    Outcome<size>& known = reinterpret_cast<Outcome<size>*>(
        memo.tables[size].data())[hash * 0x9E3779B97F4A7C15 >> (wordBits - Memo::slotBits)];
    Word differs = known.formation ^ formation.id;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < size; ++i) differs |= known.open[i] ^ open[i];
    if (differs == 0) {
        memo.reward();
    } else {
        known.formation = formation.id;
        known.open = open;
        playAbreast(formation, open, known);
    }
    return apply(known);
}

/// Plays whole rounds in windows that each start at their lane's cursor, and returns what each lane took.
template <std::size_t size>
HWY_INLINE Windows<size> playStaggered(const Formation& formation, const std::array<Lane, size>& lanes,
                                       Windows<size> open) {
    // For a piece on bit 0: its strikes within the other window, and those in the 63 cells before that window.
    Windows<size * size> within;  // NOLINT(*-member-init)
    Windows<size * size> before;  // NOLINT(*-member-init)
    HWY_UNROLL(64)
    for (std::size_t pair = 0; pair < size * size; ++pair) {
        const std::int64_t apart = std::clamp(lanes[pair % size].cursor - lanes[pair / size].cursor,
                                              -Formation::farApart, Formation::farApart);
        within[pair] = bitsAt(formation.patterns[pair].data(), Formation::farApart + wordBits + apart);
        before[pair] = bitsAt(formation.patterns[pair].data(), Formation::farApart + apart) >> 1;
    }
    for (Windows<size> taken{};;) {
        Windows<size> pieces{};
        HWY_UNROLL(8)
        for (std::size_t from = 0; from < size; ++from) {
            if (open[from] == 0) return taken;
            const int place = __builtin_ctzll(open[from]);
            pieces[from] = open[from] & (0 - open[from]);
            HWY_UNROLL(8)
            for (std::size_t to = 0; to < size; ++to) {
                open[to] &= ~(within[from * size + to] << place);
                if (to != from) open[to] &= ~(before[from * size + to] >> (~place & 63));
            }
        }
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < size; ++i) taken[i] |= pieces[i];
    }
}

/// Plays one window per lane, however far apart they are and however long the strikes. Returns the rounds played.
template <std::size_t size>
HWY_NOINLINE std::int64_t staggerWindows(const Formation& formation, std::array<Lane, size>& lanes) {
    Windows<size> open{};
    std::array<std::int64_t, size> starts{};
    for (std::size_t i = 0; i < size; ++i) {
        starts[i] = lanes[i].cursor;
        open[i] = bitsAt(lanes[i].bits, starts[i] - lanes[i].origin);
    }
    const Windows<size> taken = playStaggered(formation, lanes, open);
    for (std::size_t i = 0; i < size; ++i) {
        const std::int64_t passed = static_cast<std::int64_t>(std::bit_width(taken[i]));
        flipBitsAt(lanes[i].bits, starts[i] - lanes[i].origin, (open[i] & lowBits(passed)) ^ taken[i]);
        lanes[i].cursor += passed;
    }
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < size; ++i) strikeAhead(formation.strikes[i], taken[i], starts[i], lanes.data());
    return static_cast<std::int64_t>(hwy::PopCount(taken[0]));
}

/// Plays window after window, until the lanes part or one has too few cells in sight. Returns the rounds played.
template <std::size_t size>
std::int64_t playWindows(const Formation& formation, Lane* outer, Memo& memo) {
    constexpr std::int64_t leastGain = 20;  // a shared window that moves on fewer cells does not pay
    if (memo.tables[size].size() == 0)
        memo.tables[size] = Words(sizeof(Outcome<size>) / sizeof(Word) << Memo::slotBits);
    std::array<Lane, size> lanes{};
    std::copy_n(outer, size, lanes.begin());
    std::int64_t rounds = 0;
    for (std::int64_t played = 1; played > 0; rounds += played) {
        const Interval cursors = cursorsOf(lanes);
        if (cursors.size() + formation.behind + formation.ahead <= wordBits - leastGain) {
            played = shareWindow(formation, lanes, cursors.begin - formation.behind, memo);
        } else {
            played = cursors.size() > formation.partingDistance ? 0 : staggerWindows(formation, lanes);
        }
    }
    std::copy_n(lanes.begin(), size, outer);
    return rounds;
}

std::int64_t race(const Formation& formation, std::span<Lane> lanes, Memo& memo) {
    constexpr std::array bySize{playWindows<1>, playWindows<2>, playWindows<3>, playWindows<4>,
                                playWindows<5>, playWindows<6>, playWindows<7>, playWindows<8>};
    static_assert(bySize.size() == Formation::mostInRegisters);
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

HWY_EXPORT(race);

std::int64_t race(const Formation& formation, std::span<Lane> lanes, Memo& memo) {
    return HWY_DYNAMIC_DISPATCH(race)(formation, lanes, memo);
}

}  // namespace whorl
#endif
