// The kernels that count values.
#include <array>

#include "core/bits/dispatch.hpp"
#include "core/bits/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/bits/count_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/bits/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::kernels::HWY_NAMESPACE {

/// Long enough to hide the cost of a pass, short enough for the stack and the first-level cache.
constexpr std::int64_t chunkWords = 256;
using Chunk = std::array<Word, chunkWords + vectorWords>;

/// Marks the positions that hold a value, placed as for gatherClear. Returns the number of words.
HWY_INLINE std::int64_t match(const Planes& planes, Interval positions, std::size_t value, Word* out) {
    const std::int64_t first = wordOf(positions.begin);
    const std::int64_t count = wordOf(positions.end - 1) - first + 1;
    for (int plane = 0; plane < planes.depth(); ++plane) {
        const Word* const line = planes[plane] + first;
        const WordVector flip = hn::Set(WordTag(), (value >> plane & 1) != 0 ? 0 : allBits);
        for (std::int64_t i = 0; i < count; i += lanes()) {
            const WordVector equal = hn::Xor(load(line + i), flip);
            store(plane == 0 ? equal : hn::And(equal, load(out + i)), out + i);
        }
    }
    trim(out, positions);
    return count;
}

// The positions that have all the bits of a value are quicker to count than those that have no others. Taking away the
// counts of larger values leaves those.
void tally(const Planes& planes, Interval positions, std::span<std::int64_t> counts) {
    if (positions.empty()) return;
    HWY_ALIGN Chunk common;                          // NOLINT(*-member-init)
    std::array<std::int64_t, 2 * wordBits> holding;  // NOLINT(*-member-init)
    const std::size_t values = std::min(counts.size(), std::size_t{1} << planes.depth());
    std::fill_n(holding.begin(), values, 0);
    holding[0] = positions.size();
    for (Interval chunk; !(chunk = firstWordsOf(positions, chunkWords)).empty(); positions.begin = chunk.end) {
        const std::int64_t first = wordOf(chunk.begin);
        const std::int64_t words = wordsFor(chunk.end) - first;
        for (std::size_t value = 1; value < values; ++value) {
            const Word* so = planes[std::countr_zero(value)] + first;
            for (std::size_t rest = value & (value - 1); rest != 0; rest &= rest - 1, so = common.data()) {
                const Word* const line = planes[std::countr_zero(rest)] + first;
                for (std::int64_t i = 0; i < words; i += lanes())
                    store(hn::And(load(so + i), load(line + i)), &common[i]);
            }
            holding[value] += countOnes(so, chunk.shifted(-first * wordBits));
        }
    }
    for (std::size_t bit = 1; bit < values; bit *= 2) {
        for (std::size_t value = bit; value < values; value = (value + 1) | bit) holding[value - bit] -= holding[value];
    }
    for (std::size_t value = 0; value < values; ++value) counts[value] += holding[value];
}

void tallyBefore(const Planes& planes, Interval positions, Value value, std::span<const double> marks, double start,
                 double* counts) {
    HWY_ALIGN Chunk matches;                       // NOLINT(*-member-init): match() fills it
    std::array<std::int64_t, chunkWords> running;  // NOLINT(*-member-init)
    std::size_t mark = 0;
    while (mark < marks.size() && marks[mark] < start) ++mark;
    start -= static_cast<double>(positions.begin);
    std::int64_t total = 0;
    for (Interval chunk; !(chunk = firstWordsOf(positions, chunkWords)).empty(); positions.begin = chunk.end) {
        const std::int64_t words = match(planes, chunk, value, matches.data());
        for (std::int64_t i = 0; i < words; ++i) {
            running[i] = total;
            total += ones(matches[i]);
        }
        const std::int64_t skipped = wordOf(chunk.begin) * wordBits;
        const double origin = start + static_cast<double>(skipped);
        const double end = static_cast<double>(chunk.end - skipped);
        for (double at = 0; mark < marks.size() && (at = marks[mark] - origin) < end; ++mark) {
            const std::int64_t bit = static_cast<std::int64_t>(at);
            const Word upToBit = matches[wordOf(bit)] << (63 - placeOf(bit));
            // The whole of the cell that is cut, less the part after the mark.
            counts[mark] += static_cast<double>(running[wordOf(bit)] + ones(upToBit)) -
                            static_cast<double>(static_cast<int>(upToBit >> 63)) * (static_cast<double>(bit + 1) - at);
        }
    }
    for (; mark < marks.size(); ++mark) counts[mark] += static_cast<double>(total);
}

/// For each field of a word, the number of its ones and the sum of their places within it.
struct Moments {
    WordVector count;
    WordVector places;
};

template <int width>
HWY_INLINE Moments momentsOf(WordVector words) {
    if constexpr (width == 1) {
        return {words, hn::Zero(WordTag())};
    } else if constexpr (width == 8) {
        HWY_ALIGN static constexpr std::uint8_t counts[]{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
        HWY_ALIGN static constexpr std::uint8_t lowPlaces[]{0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6};
        HWY_ALIGN static constexpr std::uint8_t highPlaces[]{0, 4, 5, 9, 6, 10, 11, 15, 7, 11, 12, 16, 13, 17, 18, 22};
        const auto lookUp = [](const std::uint8_t* table, WordVector nibbles) HWY_ATTR {
            return hn::BitCast(WordTag(), lookUpNibbles(hn::LoadDup128(ByteTag(), table), nibbles));
        };
        const WordVector high = hn::ShiftRight<4>(words);
        return {hn::Add(lookUp(counts, words), lookUp(counts, high)),
                hn::Add(lookUp(lowPlaces, words), lookUp(highPlaces, high))};
    } else if constexpr (width == wordBits) {
        // Each byte gets the count of itself and those above it. Their sum counts byte i i + 1 times.
        const Moments bytes = momentsOf<8>(words);
        WordVector above = hn::Add(bytes.count, hn::ShiftRight<8>(bytes.count));
        above = hn::Add(above, hn::ShiftRight<16>(above));
        above = hn::Add(above, hn::ShiftRight<32>(above));
        const auto sumOfBytes = [](WordVector vector) HWY_ATTR { return hn::SumsOf8(hn::BitCast(ByteTag(), vector)); };
        return {sumOfBytes(bytes.count),
                hn::Add(sumOfBytes(bytes.places), hn::ShiftLeft<3>(sumOfBytes(hn::ShiftRight<8>(above))))};
    } else {
        constexpr int half = width / 2;
        const WordVector lowHalves = hn::Set(WordTag(), allBits / ((Word{1} << half) + 1));
        const auto low = [&](WordVector fields) HWY_ATTR { return hn::And(fields, lowHalves); };
        const auto high = [&](WordVector fields) HWY_ATTR { return low(hn::ShiftRight<half>(fields)); };
        const Moments halves = momentsOf<half>(words);
        return {hn::Add(low(halves.count), high(halves.count)),
                hn::Add(hn::Add(low(halves.places), high(halves.places)),
                        hn::ShiftLeft<std::countr_zero(unsigned{half})>(high(halves.count)))};
    }
}

/// Adds what the positions of some words give to the knots at the start and the end of their fields.
template <int spacing>
HWY_INLINE void addAtKnots(const Word* line, int shift, std::int64_t words, std::int64_t firstKnot,
                           std::span<const KnotSums> lines) {
    using Field = hwy::UnsignedFromSize<std::max(spacing / 8, 1)>;
    constexpr int perField = std::max(8 / spacing, 1);
    constexpr std::int64_t perWord = wordBits / spacing / perField;
    HWY_ALIGN std::array<std::array<Field, chunkWords * perWord>, 2> packed;  // NOLINT(*-member-init)
    const hn::Repartition<Field, WordTag> tag;
    WordVector any = hn::Zero(WordTag());
    for (std::int64_t i = 0; i < words; i += lanes()) {
        const WordVector bits = hn::Or(hn::ShiftRightSame(load(line + i), shift),
                                       hn::ShiftLeftSame(hn::ShiftLeft<1>(load(line + i + 1)), 63 - shift));
        any = hn::Or(any, bits);
        const Moments moments = momentsOf<spacing>(bits);
        const WordVector own =
            hn::Sub(hn::ShiftLeft<std::countr_zero(unsigned{spacing})>(moments.count), moments.places);
        hn::StoreU(hn::BitCast(tag, own), tag, &packed[0][i * perWord]);
        hn::StoreU(hn::BitCast(tag, moments.places), tag, &packed[1][i * perWord]);
    }
    if (hn::AllTrue(WordTag(), hn::Eq(any, hn::Zero(WordTag())))) return;

    // Place i + 1 has what field i gives to its own knot, or to the next.
    const std::int64_t knots = words * perWord * perField + 1;
    std::array<std::array<std::uint16_t, chunkWords * perWord * perField + 2>, 2> shares;  // NOLINT(*-member-init)
    for (std::size_t side = 0; side < shares.size(); ++side) {
        shares[side][0] = shares[side][knots] = 0;
        for (std::int64_t i = 0; i < words * perWord; ++i) {
            for (int j = 0; j < perField; ++j)
                shares[side][1 + i * perField + j] =
                    packed[side][i] >> j * spacing & static_cast<Field>(lowBits(spacing));
        }
    }
    for (const KnotSums& target : lines) {
        std::int32_t* const sums = target.sums + firstKnot;
        const std::int32_t weight = target.weight;
        for (std::int64_t i = 0; i < knots; ++i)
            sums[i] += weight * static_cast<std::uint16_t>(shares[0][i + 1] + shares[1][i]);
    }
}

void tallyAtKnots(const Planes& planes, Interval positions, Value value, int lead, int spacingBits,
                  std::span<const KnotSums> lines) {
    constexpr std::int64_t stride = chunkWords / 2;
    HWY_ALIGN Chunk buffer;  // NOLINT(*-member-init)
    Word* const matches = buffer.data() + vectorWords;
    matches[-1] = 0;
    const std::int64_t origin = positions.begin - lead;
    for (std::int64_t start = origin; start < positions.end; start += stride * wordBits) {
        const Interval chunk = positions.meet({start, start + stride * wordBits});
        std::fill_n(matches + match(planes, chunk, value, matches), 2 * vectorWords, 0);
        const Word* const line = matches + wordOf(start) - wordOf(chunk.begin);
        const std::int64_t words = wordsFor(chunk.end - start);
        const std::int64_t knot = (start - origin) >> spacingBits;
        switch (spacingBits) {
            case 1: addAtKnots<2>(line, placeOf(start), words, knot, lines); break;
            case 2: addAtKnots<4>(line, placeOf(start), words, knot, lines); break;
            case 3: addAtKnots<8>(line, placeOf(start), words, knot, lines); break;
            case 4: addAtKnots<16>(line, placeOf(start), words, knot, lines); break;
            case 5: addAtKnots<32>(line, placeOf(start), words, knot, lines); break;
            default: addAtKnots<64>(line, placeOf(start), words, knot, lines);
        }
    }
}

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::kernels {

void tally(const Planes& planes, Interval positions, std::span<std::int64_t> counts) {
    WHORL_DISPATCH(tally)(planes, positions, counts);
}

void tallyBefore(const Planes& planes, Interval positions, Value value, std::span<const double> marks, double start,
                 double* counts) {
    WHORL_DISPATCH(tallyBefore)(planes, positions, value, marks, start, counts);
}

void tallyAtKnots(const Planes& planes, Interval positions, Value value, int lead, int spacingBits,
                  std::span<const KnotSums> lines) {
    WHORL_DISPATCH(tallyAtKnots)(planes, positions, value, lead, spacingBits, lines);
}

}  // namespace whorl::kernels
#endif
