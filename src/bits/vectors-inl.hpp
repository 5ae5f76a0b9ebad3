// What the kernels share. Highway includes this file once for each SIMD target.
#if defined(WHORL_BITS_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WHORL_BITS_VECTORS_INL
#undef WHORL_BITS_VECTORS_INL
#else
#define WHORL_BITS_VECTORS_INL
#endif

#include <hwy/highway.h>

#include <array>

#include "bits/kernels.hpp"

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

HWY_INLINE std::int64_t countWords(const Word* words, std::int64_t count) {
    std::array<std::int64_t, 4> sums{};
    std::int64_t i = 0;
    for (; i + 4 <= count; i += 4) {
        for (int j = 0; j < 4; ++j) sums[j] += ones(words[i + j]);
    }
    for (; i < count; ++i) sums[0] += ones(words[i]);
    return sums[0] + sums[1] + sums[2] + sums[3];
}

/// The bits of a vector of words, from word `first` of a line, that lie in a range.
HWY_INLINE WordVector maskOf(Interval bits, std::int64_t first) {
    const hn::RebindToSigned<WordTag> tag;
    const auto from = [&](std::int64_t bit) HWY_ATTR {
        const hn::Vec<decltype(tag)> words = hn::Iota(tag, 0);
        const hn::Vec<decltype(tag)> edge = hn::Set(tag, wordOf(bit) - first);
        return hn::IfThenElse(hn::RebindMask(WordTag(), hn::Eq(words, edge)),
                              hn::Set(WordTag(), allBits << placeOf(bit)),
                              hn::VecFromMask(WordTag(), hn::RebindMask(WordTag(), hn::Gt(words, edge))));
    };
    return hn::AndNot(from(bits.end), from(bits.begin));
}

HWY_INLINE std::int64_t sumOf(WordVector counts) {
    return static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(WordTag(), counts)));
}

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
