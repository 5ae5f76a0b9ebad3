// The kernels that search and shift bit lines.
#include <array>

#include "bits/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bits/line_kernels.cpp"
#include <hwy/foreach_target.h>

#include "bits/vectors-inl.hpp"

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

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::kernels {

HWY_EXPORT(skipOnes);
HWY_EXPORT(firstClear);
HWY_EXPORT(gatherClear);
HWY_EXPORT(isolate);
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

void isolate(const Word* line, Interval bits, Word* out) { HWY_DYNAMIC_DISPATCH(isolate)(line, bits, out); }

void spread(const Word* source, Interval bits, std::span<const Shifts> passes) {
    HWY_DYNAMIC_DISPATCH(spread)(source, bits, passes);
}

}  // namespace whorl::kernels
#endif
