#include "core/bits/planes.hpp"

#include "core/bits/kernels.hpp"

namespace whorl {

void addPlane(const Word* line, std::int64_t first, int plane, std::span<Value> values) {
    const std::int64_t words = wordOf(std::ssize(values));
    kernels::addPlane(line, first, words, plane, values.data());
    forEachBit(line, Interval{words * wordBits, std::ssize(values)}.shifted(first),
               [&](std::int64_t bit) { values[bit - first] |= 1U << plane; });
}

void Planes::read(std::int64_t first, std::span<Value> values) const {
    std::fill(values.begin(), values.end(), 0);
    for (int plane = 0; plane < depth_; ++plane) addPlane((*this)[plane], first, plane, values);
}

void Planes::write(std::int64_t first, std::span<const Value> values) {
    const std::int64_t words = wordOf(std::ssize(values));
    for (int plane = 0; plane < depth_; ++plane)
        kernels::extractPlane(values.data(), words, plane, (*this)[plane], first);
    for (std::int64_t i = words * wordBits; i < std::ssize(values); ++i) put(first + i, values[i]);
}

}  // namespace whorl
