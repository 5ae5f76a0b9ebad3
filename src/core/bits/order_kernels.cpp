// The kernels that put bits in another order.
#include <array>

#include "core/bits/dispatch.hpp"
#include "core/bits/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/bits/order_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/bits/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::kernels::HWY_NAMESPACE {

/// Reverses the order of the bits within each byte.
HWY_INLINE ByteVector mirrorBytes(WordVector words) {
    HWY_ALIGN static constexpr std::uint8_t mirrored[]{0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    const WordVector high = hn::ShiftLeft<4>(hn::BitCast(WordTag(), hn::LoadDup128(ByteTag(), mirrored)));
    return hn::Or(lookUpNibbles(hn::BitCast(ByteTag(), high), words),
                  lookUpNibbles(hn::LoadDup128(ByteTag(), mirrored), hn::ShiftRight<4>(words)));
}

void reverse(const Word* line, std::int64_t count, Word* out) {
    HWY_ALIGN static constexpr std::uint8_t backward[]{7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8};
    for (std::int64_t i = 0; i < count; i += lanes()) {
        const ByteVector bytes = mirrorBytes(hn::Reverse(WordTag(), load(line + count - i - lanes())));
        store(hn::BitCast(WordTag(), hn::TableLookupBytes(bytes, hn::LoadDup128(ByteTag(), backward))), out + i);
    }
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

using ValueTag = hn::Repartition<Value, WordTag>;

void addPlane(const Word* line, std::int64_t first, std::int64_t count, int plane, Value* values) {
    const ValueTag tag;
    const hn::Vec<ValueTag> bit = hn::Set(tag, static_cast<Value>(1U << plane));
    for (; count > 0; --count, first += wordBits) {
        const Word bits = bitsAt(line, first);
        for (std::int64_t i = 0; i < wordBits; i += 4 * lanes(), values += 4 * lanes()) {
            const Word part = bits >> i;
            const hn::Mask<ValueTag> set = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&part));
            hn::StoreU(hn::Or(hn::LoadU(tag, values), hn::IfThenElseZero(set, bit)), tag, values);
        }
    }
}

void extractPlane(const Value* values, std::int64_t count, int plane, Word* line, std::int64_t first) {
    const ValueTag tag;
    const hn::Vec<ValueTag> bit = hn::Set(tag, static_cast<Value>(1U << plane));
    for (; count > 0; --count, first += wordBits) {
        Word bits = 0;
        for (std::int64_t i = 0; i < wordBits; i += 4 * lanes(), values += 4 * lanes())
            bits |= bitsOf(tag, hn::TestBit(hn::LoadU(tag, values), bit)) << i;
        flipBitsAt(line, first, bits);
    }
}

/// Output byte number `part` of the `depth` that eight pixels make, for a vector of plane bytes.
template <int depth>
HWY_INLINE ByteVector packedPart(std::span<const Word* const> planes, std::int64_t word, int part) {
    constexpr int pixels = 8 / depth;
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
        const ByteVector spaced = lookUpNibbles(hn::LoadDup128(ByteTag(), widened.data()),
                                                hn::ShiftRightSame(load(planes[plane] + word), part * pixels));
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
            hn::StoreU(mirrorBytes(load(planes[0] + i)), bytes, to);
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

void reverse(const Word* line, std::int64_t count, Word* out) { WHORL_DISPATCH(reverse)(line, count, out); }

void transpose(Word* squares) { WHORL_DISPATCH(transpose)(squares); }

void addPlane(const Word* line, std::int64_t first, std::int64_t count, int plane, Value* values) {
    WHORL_DISPATCH(addPlane)(line, first, count, plane, values);
}

void extractPlane(const Value* values, std::int64_t count, int plane, Word* line, std::int64_t first) {
    WHORL_DISPATCH(extractPlane)(values, count, plane, line, first);
}

void packPixels(const Planes& planes, Interval used, std::int64_t pixels, int depth, std::uint8_t* out) {
    std::array<const Word*, mostDepth> lines{};
    for (int plane = 0; plane < used.size(); ++plane) lines[plane] = planes[static_cast<int>(used.begin) + plane];
    WHORL_DISPATCH(packPixels)(std::span(lines).first(used.size()), pixels, depth, out);
}

}  // namespace whorl::kernels
#endif
