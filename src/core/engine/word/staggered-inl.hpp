// Lanes that are too far apart to share a window each have their own. A strike may then miss its victim's window,
// so every strike is also written to memory afterwards.
// lanes.cpp includes this file once for each SIMD target.
#include "core/bits/vectors-inl.hpp"
#include "core/engine/word/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {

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
    Word clashes = 0;
    std::int64_t rounds = wordBits;
    HWY_UNROLL(8)
    for (std::size_t from = 0; from < size; ++from) {
        rounds = std::min(rounds, kernels::HWY_NAMESPACE::ones(open[from]));
        HWY_UNROLL(8)
        for (std::size_t to = 0; to < size; ++to)
            clashes |= to == from ? within[from * size + to] >> 1 : within[from * size + to] | before[from * size + to];
    }
    if (clashes == 0 && rounds > 0) {  // then the order of play does not matter
        for (Word& cells : open) cells &= lowBits(kernels::HWY_NAMESPACE::bitsHolding(cells, rounds));
        return open;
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

}  // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
