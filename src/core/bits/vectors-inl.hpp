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
using WordTag = hn::CappedTag<Word, vectorWords / 2>;
using WordVector = hn::Vec<WordTag>;
using ByteTag = hn::Repartition<std::uint8_t, WordTag>;
using ByteVector = hn::Vec<ByteTag>;

HWY_INLINE std::int64_t lanes() { return static_cast<std::int64_t>(hn::Lanes(WordTag())); }
HWY_INLINE WordVector load(const Word* words) { return hn::LoadU(WordTag(), words); }
HWY_INLINE void store(WordVector vector, Word* words) { hn::StoreU(vector, WordTag(), words); }
HWY_INLINE std::int64_t ones(Word word) { return static_cast<std::int64_t>(hwy::PopCount(word)); }

/// By the low four bits of each byte. The table has 16 bytes, repeated.
HWY_INLINE ByteVector lookUpNibbles(ByteVector table, WordVector words) {
    return hn::TableLookupBytes(table, hn::And(hn::BitCast(ByteTag(), words), hn::Set(ByteTag(), 15)));
}

HWY_INLINE void clear(Word* words, std::int64_t count) {
    for (std::int64_t i = 0; i < count; i += lanes()) store(hn::Zero(WordTag()), words + i);
}

/// The start of a range, as far as it lies in so many words.
HWY_INLINE Interval firstWordsOf(Interval bits, std::int64_t words) {
    return {bits.begin, std::min(bits.end, (wordOf(bits.begin) + words) * wordBits)};
}

/// For a copy of the words that hold a range: clears what lies outside it, and `vectorWords` more words.
HWY_INLINE void trim(Word* words, Interval bits) {
    const std::int64_t count = wordsFor(bits.end) - wordOf(bits.begin);
    words[0] &= allBits << placeOf(bits.begin);
    words[count - 1] &= allBits >> placeOf(-bits.end);
    clear(words + count, vectorWords);
}

/// For a range that starts in the first word.
HWY_INLINE std::int64_t countOnes(const Word* words, Interval bits) {
    const auto onesAt = [](const Word* at) HWY_ATTR { return hn::PopulationCount(hn::BitCast(ByteTag(), load(at))); };
    const Word* const last = words + wordOf(bits.end - 1);
    std::int64_t total = ones(*last & allBits >> placeOf(-bits.end)) - ones(*words & lowBits(bits.begin));
    WordVector sums = hn::Zero(WordTag());
    for (; words + 2 * lanes() <= last; words += 2 * lanes())
        sums = hn::Add(sums, hn::SumsOf8(hn::Add(onesAt(words), onesAt(words + lanes()))));
    for (std::int64_t i = 0; i < 2 * lanes() - 1; ++i) total += ones(words[i] & (words + i < last ? allBits : 0));
    return total + static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(WordTag(), sums)));
}

/// How many of a word's lowest bits hold so many ones, of which it must have at least one.
HWY_INLINE int bitsHolding(Word word, std::int64_t count) {
    int place = 0;
    for (int half = wordBits / 2; half > 0; half /= 2)
        place += ones(word << (wordBits - place - half)) < count ? half : 0;
    return place + 1;
}

/// Bit i is lane i.
template <typename Tag>
HWY_INLINE Word bitsOf(Tag tag, hn::Mask<Tag> mask) {
    Word bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
