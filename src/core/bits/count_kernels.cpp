// The kernels that count values.
#include <array>

#include "core/bits/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/bits/count_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/bits/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::kernels::HWY_NAMESPACE {

/// Long enough to hide the cost of a pass, short enough for the stack and the first-level cache.
constexpr std::int64_t chunkWords = 256;
using Chunk = std::array<Word, chunkWords>;

/// The start of a range, cut to fit a chunk.
HWY_INLINE Interval firstChunkOf(Interval bits) {
    return {bits.begin, std::min(bits.end, (wordOf(bits.begin) + chunkWords) * wordBits)};
}

HWY_INLINE std::int64_t countWords(const Word* words, std::int64_t count) {
    std::array<std::int64_t, 4> sums{};
    std::int64_t i = 0;
    for (; i + 4 <= count; i += 4) {
        for (int j = 0; j < 4; ++j) sums[j] += ones(words[i + j]);
    }
    for (; i < count; ++i) sums[0] += ones(words[i]);
    return sums[0] + sums[1] + sums[2] + sums[3];
}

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
    out[0] &= allBits << placeOf(positions.begin);
    out[count - 1] &= allBits >> (63 - placeOf(positions.end - 1));
    return count;
}

void tally(const Planes& planes, Interval positions, std::span<std::int64_t> counts) {
    HWY_ALIGN Chunk matches;  // NOLINT(*-member-init): match() fills it
    const std::size_t values = std::min(counts.size(), std::size_t{1} << planes.depth());
    for (Interval chunk; !(chunk = firstChunkOf(positions)).empty(); positions.begin = chunk.end) {
        counts[0] += chunk.size();
        for (std::size_t value = 1; value < values; ++value) {
            const std::int64_t found = countWords(matches.data(), match(planes, chunk, value, matches.data()));
            counts[value] += found;
            counts[0] -= found;
        }
    }
}

void tallyBefore(const Planes& planes, Interval positions, Value value, std::span<const double> marks, double start,
                 double* counts) {
    HWY_ALIGN Chunk matches;                       // NOLINT(*-member-init): match() fills it
    std::array<std::int64_t, chunkWords> running;  // NOLINT(*-member-init)
    std::size_t mark = 0;
    while (mark < marks.size() && marks[mark] < start) ++mark;
    start -= static_cast<double>(positions.begin);
    std::int64_t total = 0;
    for (Interval chunk; !(chunk = firstChunkOf(positions)).empty(); positions.begin = chunk.end) {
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

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::kernels {

HWY_EXPORT(tally);
HWY_EXPORT(tallyBefore);

void tally(const Planes& planes, Interval positions, std::span<std::int64_t> counts) {
    HWY_DYNAMIC_DISPATCH(tally)(planes, positions, counts);
}

void tallyBefore(const Planes& planes, Interval positions, Value value, std::span<const double> marks, double start,
                 double* counts) {
    HWY_DYNAMIC_DISPATCH(tallyBefore)(planes, positions, value, marks, start, counts);
}

}  // namespace whorl::kernels
#endif
