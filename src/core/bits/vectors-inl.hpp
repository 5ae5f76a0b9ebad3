// What the kernels share. Highway includes this file once for each SIMD target.
#if defined(WHORL_BITS_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WHORL_BITS_VECTORS_INL
#undef WHORL_BITS_VECTORS_INL
#else
#define WHORL_BITS_VECTORS_INL
#endif

#include <hwy/highway.h>

#include "core/bits/kernels.hpp"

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

/// The bits of a vector of words, from word `first` of a line, that lie in a range.
HWY_INLINE WordVector maskOf(Interval bits, std::int64_t first) {
    if (first > wordOf(bits.begin) && first + lanes() <= wordOf(bits.end)) return hn::Set(WordTag(), allBits);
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

/// Bit i is lane i.
template <typename Tag>
HWY_INLINE Word bitsOf(Tag tag, hn::Mask<Tag> mask) {
    Word bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

HWY_INLINE std::int64_t sumOf(WordVector counts) {
    return static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(WordTag(), counts)));
}

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
