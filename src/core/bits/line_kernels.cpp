// The kernels that search and shift bit lines.
#include <array>

#include "core/bits/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/bits/line_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/bits/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::kernels::HWY_NAMESPACE {

HWY_INLINE WordVector unionAt(std::span<const Word* const> lines, std::int64_t word) {
    WordVector result = hn::Zero(WordTag());
    for (const Word* const line : lines) result = hn::Or(result, load(line + word));
    return result;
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
    WordVector counts = hn::Zero(WordTag());
    for (std::int64_t word = first; word <= wordOf(bits.end - 1) + 2; word += lanes()) {
        const WordVector clear = hn::AndNot(unionAt(lines, word), maskOf(bits, word));
        store(clear, out + word - first);
        counts = hn::Add(counts, hn::PopulationCount(clear));
    }
    return sumOf(counts);
}

/// One pass, whose whole bytes go into the address.
class Spreader {
public:
    HWY_INLINE explicit Spreader(const Shifts& pass)
        : line_(reinterpret_cast<std::uint8_t*>(pass.line) + (pass.by >> 3)),
          near_(static_cast<int>(pass.by & 7)),
          far_(near_ + static_cast<int>(pass.gap)) {}

    /// For the source's vector at a byte, and the one a word earlier.
    HWY_INLINE void add(std::int64_t byte, WordVector here, WordVector before) const {
        const ByteTag bytes;
        const WordVector carried = hn::ShiftRight<1>(before);
        const WordVector both = hn::Or(hn::Or(hn::ShiftLeftSame(here, near_), hn::ShiftRightSame(carried, 63 - near_)),
                                       hn::Or(hn::ShiftLeftSame(here, far_), hn::ShiftRightSame(carried, 63 - far_)));
        hn::StoreU(hn::Or(hn::BitCast(bytes, both), hn::LoadU(bytes, line_ + byte)), bytes, line_ + byte);
    }

    /// For at least a vector of words. All stores but the first and last are aligned, which makes them much cheaper.
    HWY_INLINE void sweep(const Word* source, Interval words) const {
        const auto addAt = [&](std::int64_t byte) HWY_ATTR {
            const std::uint8_t* const from = reinterpret_cast<const std::uint8_t*>(source) + byte;
            add(byte, hn::BitCast(WordTag(), hn::LoadU(ByteTag(), from)),
                hn::BitCast(WordTag(), hn::LoadU(ByteTag(), from - 8)));
        };
        const std::int64_t step = 8 * lanes();
        const std::int64_t first = 8 * words.begin;
        const std::int64_t last = 8 * words.end - step;
        addAt(first);
        for (std::int64_t byte = first + step - (reinterpret_cast<std::intptr_t>(line_ + first) & (step - 1));
             byte < last; byte += step)
            addAt(byte);
        addAt(last);
    }

private:
    std::uint8_t* line_;
    int near_;
    int far_;
};

// At the ends of the range one pair of masked vectors serves every pass. Between them each pass goes in one sweep.
void spread(const Word* source, Interval bits, std::span<const Shifts> passes) {
    constexpr std::int64_t shortestSweep = 4;  // vectors
    for (std::int64_t word = wordOf(bits.begin); word <= wordOf(bits.end - 1) + 1; word += lanes()) {
        if (word > wordOf(bits.begin) + 1 && wordOf(bits.end) - word > shortestSweep * lanes()) {
            for (const Shifts& pass : passes) Spreader(pass).sweep(source, {word, wordOf(bits.end)});
            word = wordOf(bits.end);
        }
        const WordVector here = hn::And(load(source + word), maskOf(bits, word));
        const WordVector before = hn::And(load(source + word - 1), maskOf(bits, word - 1));
        for (const Shifts& pass : passes) Spreader(pass).add(8 * word, here, before);
    }
}

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::kernels {

HWY_EXPORT(skipOnes);
HWY_EXPORT(firstClear);
HWY_EXPORT(gatherClear);
HWY_EXPORT(spread);

std::int64_t skipOnes(const Word* line, std::int64_t begin, std::int64_t count) {
    return HWY_DYNAMIC_DISPATCH(skipOnes)(line, begin, count);
}

std::int64_t firstClear(std::span<const Word* const> lines, Interval bits) {
    return HWY_DYNAMIC_DISPATCH(firstClear)(lines, bits);
}

std::int64_t gatherClear(std::span<const Word* const> lines, Interval bits, Word* out) {
    return HWY_DYNAMIC_DISPATCH(gatherClear)(lines, bits, out);
}

void spread(const Word* source, Interval bits, std::span<const Shifts> passes) {
    HWY_DYNAMIC_DISPATCH(spread)(source, bits, passes);
}

}  // namespace whorl::kernels
#endif
