// The kernels that search and shift bit lines.
#include <array>

#include "core/bits/dispatch.hpp"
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
    return word * wordBits + bitsHolding(bits, count);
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
    const std::int64_t count = wordsFor(bits.end) - first;
    for (std::int64_t i = 0; i < count; i += 2 * lanes()) {
        WordVector low = hn::Set(WordTag(), allBits);
        WordVector high = low;
        for (const Word* const line : lines) {
            low = hn::AndNot(load(line + first + i), low);
            high = hn::AndNot(load(line + first + i + lanes()), high);
        }
        store(low, out + i);
        store(high, out + i + lanes());
    }
    const std::int64_t found = countOnes(out, bits.shifted(-first * wordBits));
    trim(out, bits);
    return found;
}

/// So many words are spread at a time, which keeps the loop's length nearly constant for short ranges.
constexpr std::int64_t spreadStride = 2 * vectorWords;
static_assert(spreadStride + vectorWords <= Words::margin);

/// The source has zeros around it. The whole bytes of the shift go into its address, so that all stores are aligned,
/// which makes them much cheaper.
template <bool twice>
HWY_INLINE void spreadOnce(const Word* source, Interval words, const Shifts& pass) {
    const std::int64_t step = 8 * lanes();
    const int near = static_cast<int>((pass.by - 1) & 7) + 1;
    const int far = near + static_cast<int>(pass.gap);
    std::uint8_t* const start = reinterpret_cast<std::uint8_t*>(pass.line) + 8 * words.begin + ((pass.by - 1) >> 3);
    const std::int64_t early = reinterpret_cast<std::intptr_t>(start) & (step - 1);
    Word* to = reinterpret_cast<Word*>(start - early);
    const std::uint8_t* from = reinterpret_cast<const std::uint8_t*>(source) - early;
    for (std::int64_t left = words.size() + 1 + lanes(); left > 0; left -= spreadStride) {
        HWY_UNROLL(4)
        for (std::int64_t i = 0; i < spreadStride; i += lanes(), to += lanes(), from += step) {
            const WordVector here = hn::BitCast(WordTag(), hn::LoadU(ByteTag(), from));
            const WordVector before = hn::BitCast(WordTag(), hn::LoadU(ByteTag(), from - 8));
            const auto shifted = [&](int by) HWY_ATTR {
                return hn::Or(hn::ShiftLeftSame(here, by), hn::ShiftRightSame(before, wordBits - by));
            };
            store(hn::Or(twice ? hn::Or(shifted(near), shifted(far)) : shifted(near), load(to)), to);
        }
    }
}

void spread(const Word* source, Interval bits, std::span<const Shifts> passes) {
    constexpr std::int64_t chunkWords = 512;
    HWY_ALIGN std::array<Word, vectorWords + chunkWords + Words::margin> buffer;  // NOLINT(*-member-init)
    Word* const copy = buffer.data() + vectorWords;
    clear(buffer.data(), vectorWords);
    for (Interval chunk; !(chunk = firstWordsOf(bits, chunkWords)).empty(); bits.begin = chunk.end) {
        const Interval words{wordOf(chunk.begin), wordsFor(chunk.end)};
        for (std::int64_t i = 0; i < words.size(); i += 2 * lanes()) {
            store(load(source + words.begin + i), copy + i);
            store(load(source + words.begin + i + lanes()), copy + i + lanes());
        }
        trim(copy, chunk);
        clear(copy + words.size() + vectorWords, spreadStride);
        for (const Shifts& pass : passes) {
            if (pass.gap == 0) {
                spreadOnce<false>(copy, words, pass);
            } else {
                spreadOnce<true>(copy, words, pass);
            }
        }
    }
}

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::kernels {

std::int64_t skipOnes(const Word* line, std::int64_t begin, std::int64_t count) {
    return WHORL_DISPATCH(skipOnes)(line, begin, count);
}

std::int64_t firstClear(std::span<const Word* const> lines, Interval bits) {
    return WHORL_DISPATCH(firstClear)(lines, bits);
}

std::int64_t gatherClear(std::span<const Word* const> lines, Interval bits, Word* out) {
    return WHORL_DISPATCH(gatherClear)(lines, bits, out);
}

void spread(const Word* source, Interval bits, std::span<const Shifts> passes) {
    WHORL_DISPATCH(spread)(source, bits, passes);
}

}  // namespace whorl::kernels
#endif
