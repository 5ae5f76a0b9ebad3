#include "bits/kernels.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bits/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace whorl::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using WordTag = hn::CappedTag<Word, vectorWords>;
using WordVector = hn::Vec<WordTag>;
using ByteTag = hn::CappedTag<std::uint8_t, 8 * vectorWords>;
using ByteVector = hn::Vec<ByteTag>;

HWY_INLINE std::int64_t lanes() { return static_cast<std::int64_t>(hn::Lanes(WordTag())); }
HWY_INLINE WordVector load(const Word* words) { return hn::LoadU(WordTag(), words); }
HWY_INLINE void store(WordVector vector, Word* words) { hn::StoreU(vector, WordTag(), words); }
HWY_INLINE std::int64_t ones(Word word) { return static_cast<std::int64_t>(hwy::PopCount(word)); }

HWY_INLINE void clearMargin(Word* words) {
    for (std::int64_t i = 0; i < Words::margin; i += lanes()) store(hn::Zero(WordTag()), words + i);
}

/// Clears what lies outside a range that was copied to `out` word by word.
HWY_INLINE void trim(Interval bits, Word* out) {
    const std::int64_t last = wordOf(bits.end - 1) - wordOf(bits.begin);
    out[0] &= allBits << placeOf(bits.begin);
    out[last] &= allBits >> (63 - placeOf(bits.end - 1));
    clearMargin(out + last + 1);
}

HWY_INLINE WordVector unionAt(std::span<const Word* const> lines, std::int64_t word) {
    WordVector result = hn::Zero(WordTag());
    for (const Word* const line : lines) result = hn::Or(result, load(line + word));
    return result;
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

std::int64_t skipOnes(const Word* line, std::int64_t begin, std::int64_t count) {
    std::int64_t word = wordOf(begin);
    Word bits = line[word] & allBits << placeOf(begin);
    for (; ones(bits) < count; bits = line[++word]) count -= ones(bits);
    int place = 0;
    for (int half = wordBits / 2; half > 0; half /= 2) {
        place += ones(bits & ((Word{1} << (place + half)) - 1)) < count ? half : 0;
    }
    return word * wordBits + place + 1;
}

std::int64_t firstClear(std::span<const Word* const> lines, Interval bits) {
    Word wanted = allBits << placeOf(bits.begin);
    for (std::int64_t word = wordOf(bits.begin); word * wordBits < bits.end; wanted = allBits) {
        for (const Word* const line : lines) wanted &= ~line[word];
        if (wanted != 0) return std::min(word * wordBits + std::countr_zero(wanted), bits.end);
        for (++word; word * wordBits < bits.end; word += lanes()) {
            const std::intptr_t lane =
                hn::FindFirstTrue(WordTag(), hn::Not(hn::Eq(unionAt(lines, word), hn::Set(WordTag(), allBits))));
            if (lane < 0) continue;
            word += lane;
            break;
        }
    }
    return bits.end;
}

std::int64_t gatherClear(std::span<const Word* const> lines, Interval bits, Word* out) {
    const std::int64_t first = wordOf(bits.begin);
    const std::int64_t count = wordOf(bits.end - 1) - first + 1;
    for (std::int64_t i = 0; i < count; i += lanes()) store(hn::Not(unionAt(lines, first + i)), out + i);
    trim(bits, out);
    return countWords(out, count);
}

void isolate(const Word* line, Interval bits, Word* out) {
    const std::int64_t first = wordOf(bits.begin);
    for (std::int64_t i = 0; first + i <= wordOf(bits.end - 1); i += lanes()) store(load(line + first + i), out + i);
    trim(bits, out);
}

HWY_INLINE WordVector funnel(const Word* words, int place) {
    const WordVector next = load(words + 1);
    return hn::Or(hn::ShiftRightSame(load(words), place), hn::ShiftLeftSame(hn::Add(next, next), 63 - place));
}

void spread(const Word* source, Interval bits, std::span<const Shifts> passes) {
    for (const Shifts pass : passes) {
        const std::int64_t last = wordOf(bits.end - 1 + pass.high);
        const std::int64_t low = wordOf(-pass.low);
        const std::int64_t high = wordOf(-pass.high);
        for (std::int64_t word = wordOf(bits.begin + pass.low) & -lanes(); word <= last; word += lanes()) {
            WordVector shifted = funnel(source + word + low, placeOf(-pass.low));
            if (pass.high != pass.low) shifted = hn::Or(shifted, funnel(source + word + high, placeOf(-pass.high)));
            store(hn::Or(shifted, load(pass.line + word)), pass.line + word);
        }
    }
}

/// Exchanges the bits under the mask with those `distance` above them.
HWY_INLINE WordVector swapBits(WordVector words, Word mask, int distance) {
    const WordVector low = hn::Set(WordTag(), mask);
    return hn::Or(hn::ShiftLeftSame(hn::And(words, low), distance), hn::And(hn::ShiftRightSame(words, distance), low));
}

/// Reverses the order of the bits within each byte.
HWY_INLINE WordVector mirrorBytes(WordVector words) {
    return swapBits(swapBits(swapBits(words, 0x5555555555555555, 1), 0x3333333333333333, 2), 0x0F0F0F0F0F0F0F0F, 4);
}

void reverse(const Word* line, std::int64_t count, Word* out) {
    for (std::int64_t i = 0; i < count; i += lanes()) {
        const WordVector words = mirrorBytes(hn::Reverse(WordTag(), load(line + count - i - lanes())));
        store(swapBits(swapBits(swapBits(words, 0x00FF00FF00FF00FF, 8), 0x0000FFFF0000FFFF, 16), 0xFFFFFFFF, 32),
              out + i);
    }
    clearMargin(out + count);
}

template <int distance>
HWY_INLINE void swapQuarters(Word* squares) {
    const WordVector mask = hn::Set(WordTag(), allBits / ((Word{1} << distance) + 1));
    for (std::int64_t block = 0; block < wordBits; block += std::int64_t{2} * distance) {
        Word* const upper = squares + block * vectorWords;
        Word* const lower = upper + distance * vectorWords;
        for (std::int64_t i = 0; i < distance * vectorWords; i += lanes()) {
            const WordVector a = load(upper + i);
            const WordVector b = load(lower + i);
            const WordVector change = hn::And(hn::Xor(hn::ShiftRight<distance>(a), b), mask);
            store(hn::Xor(a, hn::ShiftLeft<distance>(change)), upper + i);
            store(hn::Xor(b, change), lower + i);
        }
    }
    if constexpr (distance > 1) swapQuarters<distance / 2>(squares);
}

void transpose(Word* squares) { swapQuarters<wordBits / 2>(squares); }

/// Output byte number `part` of the `depth` that eight pixels make, for a vector of plane bytes.
template <int depth>
HWY_INLINE ByteVector packedPart(std::span<const Word* const> planes, std::int64_t word, int part) {
    constexpr int pixels = 8 / depth;
    constexpr Word eachByte = 0x0101010101010101;
    // By nibble: the first pixel is the lowest bit of a plane and the highest of the output.
    HWY_ALIGN static constexpr std::array<std::uint8_t, 16> widened = [] {
        std::array<std::uint8_t, 16> table{};
        for (int bits = 0; bits < 16; ++bits) {
            for (int i = 0; i < pixels; ++i) table[bits] |= (bits >> i & 1) << (pixels - 1 - i) * depth;
        }
        return table;
    }();
    WordVector result = hn::Zero(WordTag());
    for (std::size_t plane = planes.size(); plane-- > 0;) {
        const WordVector bits =
            hn::And(hn::ShiftRightSame(load(planes[plane] + word), part * pixels), hn::Set(WordTag(), 15 * eachByte));
        const ByteVector spaced =
            hn::TableLookupBytes(hn::LoadDup128(ByteTag(), widened.data()), hn::BitCast(ByteTag(), bits));
        result = hn::Or(hn::Add(result, result), hn::BitCast(WordTag(), spaced));
    }
    return hn::BitCast(ByteTag(), result);
}

void packPixels(std::span<const Word* const> planes, std::int64_t pixels, int depth, std::uint8_t* out) {
    const ByteTag bytes;
    const std::int64_t words = wordsFor(pixels);
    if (depth == 8) {
        for (std::int64_t first = 0; first < pixels; first += 8 * lanes()) {
            ByteVector values = hn::Zero(bytes);
            for (std::size_t plane = planes.size(); plane-- > 0;) {
                const std::uint8_t* const bits = reinterpret_cast<const std::uint8_t*>(planes[plane]) + first / 8;
                values = hn::Sub(hn::Add(values, values), hn::VecFromMask(bytes, hn::LoadMaskBits(bytes, bits)));
            }
            hn::StoreU(values, bytes, out + first);
        }
        return;
    }
    for (std::int64_t i = 0; i < words; i += lanes()) {
        std::uint8_t* const to = out + 8 * i * depth;
        if (depth == 1) {
            hn::StoreU(hn::BitCast(bytes, mirrorBytes(load(planes[0] + i))), bytes, to);
        } else if (depth == 2) {
            hn::StoreInterleaved2(packedPart<2>(planes, i, 0), packedPart<2>(planes, i, 1), bytes, to);
        } else {
            hn::StoreInterleaved4(packedPart<4>(planes, i, 0), packedPart<4>(planes, i, 1), packedPart<4>(planes, i, 2),
                                  packedPart<4>(planes, i, 3), bytes, to);
        }
    }
}

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::kernels {

HWY_EXPORT(tally);
HWY_EXPORT(tallyBetween);
HWY_EXPORT(skipOnes);
HWY_EXPORT(firstClear);
HWY_EXPORT(gatherClear);
HWY_EXPORT(isolate);
HWY_EXPORT(spread);
HWY_EXPORT(reverse);
HWY_EXPORT(transpose);
HWY_EXPORT(packPixels);

void tally(const Planes& planes, Interval positions, std::span<std::int64_t> counts) {
    HWY_DYNAMIC_DISPATCH(tally)(planes, positions, counts);
}

void tallyBetween(const Planes& planes, Interval positions, Value value, std::span<const std::int64_t> marks,
                  std::int64_t offset, std::int64_t* between, std::int64_t* at) {
    HWY_DYNAMIC_DISPATCH(tallyBetween)(planes, positions, value, marks, offset, between, at);
}

std::int64_t skipOnes(const Word* line, std::int64_t begin, std::int64_t count) {
    return HWY_DYNAMIC_DISPATCH(skipOnes)(line, begin, count);
}

std::int64_t firstClear(std::span<const Word* const> lines, Interval bits) {
    return HWY_DYNAMIC_DISPATCH(firstClear)(lines, bits);
}

std::int64_t gatherClear(std::span<const Word* const> lines, Interval bits, Word* out) {
    return HWY_DYNAMIC_DISPATCH(gatherClear)(lines, bits, out);
}

void isolate(const Word* line, Interval bits, Word* out) { HWY_DYNAMIC_DISPATCH(isolate)(line, bits, out); }

void spread(const Word* source, Interval bits, std::span<const Shifts> passes) {
    HWY_DYNAMIC_DISPATCH(spread)(source, bits, passes);
}

void reverse(const Word* line, std::int64_t count, Word* out) { HWY_DYNAMIC_DISPATCH(reverse)(line, count, out); }

void transpose(Word* squares) { HWY_DYNAMIC_DISPATCH(transpose)(squares); }

void packPixels(const Planes& planes, Interval used, std::int64_t pixels, int depth, std::uint8_t* out) {
    std::array<const Word*, mostDepth> lines{};
    for (int plane = 0; plane < used.size(); ++plane) lines[plane] = planes[static_cast<int>(used.begin) + plane];
    HWY_DYNAMIC_DISPATCH(packPixels)(std::span(lines).first(used.size()), pixels, depth, out);
}

}  // namespace whorl::kernels
#endif
