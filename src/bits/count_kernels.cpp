// The kernels that count values.
#include <array>

#include "bits/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bits/count_kernels.cpp"
#include <hwy/foreach_target.h>

#include "bits/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::kernels::HWY_NAMESPACE {

/// Long enough to hide the cost of a pass, short enough for the stack and the first-level cache.
constexpr std::int64_t chunkWords = 256;
using Chunk = std::array<Word, chunkWords + Words::margin + 1>;

/// The start of a range, cut to fit a chunk.
HWY_INLINE Interval firstChunkOf(Interval bits) {
    return {bits.begin, std::min(bits.end, (wordOf(bits.begin) + chunkWords) * wordBits)};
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
    trim(positions, out);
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

void tallyBetween(const Planes& planes, Interval positions, Value value, std::span<const std::int64_t> marks,
                  std::int64_t offset, std::int64_t* between, std::int64_t* at) {
    HWY_ALIGN Chunk matches;                       // NOLINT(*-member-init): match() fills it
    std::array<std::int64_t, chunkWords> running;  // NOLINT(*-member-init)
    std::size_t mark = 0;
    while (mark < marks.size() && marks[mark] + offset < positions.begin) ++mark;
    std::int64_t total = 0;
    std::int64_t beforeLastMark = 0;
    for (Interval chunk; !(chunk = firstChunkOf(positions)).empty(); positions.begin = chunk.end) {
        const std::int64_t words = match(planes, chunk, value, matches.data());
        for (std::int64_t i = 0; i < words; ++i) {
            running[i] = total;
            total += ones(matches[i]);
        }
        for (; mark < marks.size() && marks[mark] + offset < chunk.end; ++mark) {
            const std::int64_t position = marks[mark] + offset;
            const std::int64_t word = wordOf(position) - wordOf(chunk.begin);
            const std::int64_t before = running[word] + ones(matches[word] & ~(allBits << placeOf(position)));
            if (mark > 0) between[mark - 1] += before - beforeLastMark;
            beforeLastMark = before;
            at[mark] += static_cast<std::int64_t>(matches[word] >> placeOf(position) & 1);
        }
    }
    if (mark > 0 && mark < marks.size()) between[mark - 1] += total - beforeLastMark;
}

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::kernels {

HWY_EXPORT(tally);
HWY_EXPORT(tallyBetween);

void tally(const Planes& planes, Interval positions, std::span<std::int64_t> counts) {
    HWY_DYNAMIC_DISPATCH(tally)(planes, positions, counts);
}

void tallyBetween(const Planes& planes, Interval positions, Value value, std::span<const std::int64_t> marks,
                  std::int64_t offset, std::int64_t* between, std::int64_t* at) {
    HWY_DYNAMIC_DISPATCH(tallyBetween)(planes, positions, value, marks, offset, between, at);
}

}  // namespace whorl::kernels
#endif
