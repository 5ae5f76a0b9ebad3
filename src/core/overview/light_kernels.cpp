#include "core/overview/light_kernels.hpp"

#include <cstring>
#include <utility>

#include "core/bits/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/overview/light_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace whorl::kernels::HWY_NAMESPACE {

/// Two lights, or their sums. Where vectors are narrower, the compiler splits them.
/// Clang lowers the alignment only if the attributes follow the name.
using Pair [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
using FixedPair [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = std::int32_t;
static_assert(alignof(Pair) == 4 && alignof(FixedPair) == 4);

/// Multiplies two knots, by one of two neighbouring weights each.
template <int first, int second>
HWY_INLINE void weigh(const Light* knots, const float* weights, Pair& product) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    double both = 0;
    std::memcpy(&both, weights, sizeof both);
    const Pair spread =
        _mm256_permutevar_ps(_mm256_castpd_ps(_mm256_set1_pd(both)),
                             _mm256_setr_epi32(first, first, first, first, second, second, second, second));
#else
    const float a = weights[first];
    const float b = weights[second];
    const Pair spread{a, a, a, a, b, b, b, b};
#endif
    product = *reinterpret_cast<const Pair*>(knots) * spread;
}

/// The number of knots is even and known, so that the loop is unrolled.
template <int count>
HWY_INLINE void addPixels(const Axis& axis, Interval pixels, std::int64_t first, const Light* knots, FixedLight* sums) {
    const float* weights = axis.ofPixel(pixels.begin).weights;
    for (std::int64_t pixel = pixels.begin; pixel < pixels.end; ++pixel, weights += count) {
        const Light* const own = knots + (axis.ofPixel(pixel).places.begin - first);
        Pair sum;
        weigh<0, 1>(own, weights, sum);
        for (int i = 2; i < count; i += 2) {
            Pair product;
            weigh<0, 1>(own + i, weights + i, product);
            sum += product;
        }
        *sums++ +=
            truncated((Light{sum[0], sum[1], sum[2], sum[3]} + Light{sum[4], sum[5], sum[6], sum[7]}) * fullLight);
    }
}

template <int... counts>
HWY_INLINE bool addPixelsIfShort(std::integer_sequence<int, counts...> /*counts*/, const Axis& axis, Interval pixels,
                                 std::int64_t first, const Light* knots, FixedLight* sums) {
    return ((axis.mostKnots() == counts && (addPixels<counts>(axis, pixels, first, knots, sums), true)) || ...);
}

void filterAcross(const Axis& axis, Interval pixels, Interval held, const Light* knots, FixedLight* sums) {
    const auto startsFrom = [&](std::int64_t knot) {
        return firstWhere(pixels, [&](std::int64_t pixel) { return axis.ofPixel(pixel).places.begin >= knot; });
    };
    const auto addSlowly = [&](Interval part) HWY_ATTR {
        for (std::int64_t pixel = part.begin; pixel < part.end; ++pixel) {
            const Axis::Taps taps = axis.ofPixel(pixel);
            const Interval used = taps.places.meet(held);
            Light sum{};
            for (std::int64_t knot = used.begin; knot < used.end; ++knot) sum += knots[knot - held.begin] * taps[knot];
            sums[pixel - pixels.begin] += truncated(sum * fullLight);
        }
    };
    const Interval inner{startsFrom(held.begin), startsFrom(held.end - axis.mostKnots() + 1)};
    if (inner.empty() || !addPixelsIfShort(std::integer_sequence<int, 2, 4, 6, 8, 10, 12, 14, 16>(), axis, inner,
                                           held.begin, knots, sums + (inner.begin - pixels.begin)))
        return addSlowly(pixels);
    addSlowly({pixels.begin, inner.begin});
    addSlowly({inner.end, pixels.end});
}

template <int lean>
HWY_INLINE void spreadLeaning(const Axis& axis, Interval pixels, std::int64_t first, std::span<const Light> knots,
                              FixedLight* sums, std::int64_t pitch) {
    for (std::int64_t pixel = pixels.begin; pixel < pixels.end; ++pixel, sums += pitch) {
        const Axis::Taps taps = axis.ofPixel(pixel);
        const Interval ahead = taps.places.shifted(-first);
        Interval used{0, std::ssize(knots)};
        if (lean != 0) used = used.meet(lean > 0 ? ahead : Interval{1 - ahead.end, 1 - ahead.begin});
        const float steady = lean == 0 ? taps[first] : 0;
        std::int64_t i = used.begin;
        for (; i + 1 < used.end; i += 2) {
            Pair product = *reinterpret_cast<const Pair*>(&knots[i]) * steady;
            if (lean > 0) weigh<0, 1>(&knots[i], taps.weights + (i - ahead.begin), product);
            if (lean < 0) weigh<1, 0>(&knots[i], taps.weights + (-i - 1 - ahead.begin), product);
            *reinterpret_cast<FixedPair*>(sums + i) += __builtin_convertvector(product * fullLight, FixedPair);
        }
        if (i < used.end) sums[i] += truncated(knots[i] * taps[first + lean * i] * fullLight);
    }
}

void spreadAcross(const Axis& axis, Interval pixels, std::int64_t first, std::int64_t lean,
                  std::span<const Light> knots, FixedLight* sums, std::int64_t pitch) {
    if (lean == 0) spreadLeaning<0>(axis, pixels, first, knots, sums, pitch);
    if (lean > 0) spreadLeaning<1>(axis, pixels, first, knots, sums, pitch);
    if (lean < 0) spreadLeaning<-1>(axis, pixels, first, knots, sums, pitch);
}

void filterUpward(std::span<const float> weights, const FixedLight* sums, std::span<Light> pixels) {
    constexpr int pairs = pixelsAtOnce / 2;
    for (std::size_t x = 0; x < pixels.size(); x += pixelsAtOnce) {
        Pair means[pairs]{};
        for (std::size_t y = 0; y < weights.size(); ++y) {
            const FixedPair* const row = reinterpret_cast<const FixedPair*>(sums + y * pixels.size() + x);
            for (int i = 0; i < pairs; ++i) means[i] += __builtin_convertvector(row[i], Pair) * weights[y];
        }
        for (int i = 0; i < pairs; ++i) reinterpret_cast<Pair*>(&pixels[x])[i] = means[i] / fullLight;
    }
}

}  // namespace whorl::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::kernels {

void spreadAcross(const Axis& axis, Interval pixels, std::int64_t first, std::int64_t lean,
                  std::span<const Light> knots, FixedLight* sums, std::int64_t pitch) {
    WHORL_DISPATCH(spreadAcross)(axis, pixels, first, lean, knots, sums, pitch);
}

void filterAcross(const Axis& axis, Interval pixels, Interval held, const Light* knots, FixedLight* sums) {
    WHORL_DISPATCH(filterAcross)(axis, pixels, held, knots, sums);
}

void filterUpward(std::span<const float> weights, const FixedLight* sums, std::span<Light> pixels) {
    WHORL_DISPATCH(filterUpward)(weights, sums, pixels);
}

}  // namespace whorl::kernels
#endif
