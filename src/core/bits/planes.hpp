#pragma once

#include <span>

#include "core/bits/words.hpp"

namespace whorl {

/// What a cell holds: an owner (0 for nobody, s + 1 for seat or player s), a mex value, or a shade.
using Value = std::uint16_t;
constexpr int mostDepth = 16;

/// A row of values as bit planes: plane i holds bit i of each value.
class Planes {
public:
    Planes() = default;
    Planes(int depth, std::int64_t length)
        : depth_(depth), stride_(ceilDiv(wordsFor(length) + 1, vectorWords) * vectorWords), words_(depth * stride_) {}

    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] Word* operator[](int plane) { return words_.data() + plane * stride_; }
    [[nodiscard]] const Word* operator[](int plane) const { return words_.data() + plane * stride_; }

    /// For a position that still holds 0.
    void put(std::int64_t position, Value value) {
        for (unsigned rest = value; rest != 0; rest &= rest - 1) setBit((*this)[std::countr_zero(rest)], position);
    }
    [[nodiscard]] Value at(std::int64_t position) const {
        unsigned value = 0;
        for (int plane = 0; plane < depth_; ++plane) value |= (bitsAt((*this)[plane], position) & 1) << plane;
        return static_cast<Value>(value);
    }

    /// Which of the 64 positions from any one hold a value.
    [[nodiscard]] Word holding(Value value, std::int64_t first) const {
        Word matches = value >> depth_ == 0 ? allBits : 0;
        for (int plane = 0; plane < depth_; ++plane)
            matches &= bitsAt((*this)[plane], first) ^ ((value >> plane & 1) != 0 ? 0 : allBits);
        return matches;
    }

    void read(std::int64_t first, std::span<Value> values) const;
    /// For positions that still hold 0.
    void write(std::int64_t first, std::span<const Value> values);

private:
    int depth_ = 0;
    std::int64_t stride_ = 0;
    Words words_;
};

/// ORs one plane's bits into values, as bit number `plane` of each.
void addPlane(const Word* line, std::int64_t first, int plane, std::span<Value> values);

/// For how many positions, up to `most`, two rows of values agree: upward from `atA` and `atB`, or downward if the
/// way is -1.
inline std::int64_t agreement(const Planes& a, std::int64_t atA, const Planes& b, std::int64_t atB, std::int64_t way,
                              std::int64_t most) {
    for (std::int64_t done = 0; done < most; done += wordBits) {
        const std::int64_t shift = way > 0 ? done : 1 - wordBits - done;
        Word unlike = 0;
        for (int plane = 0; plane < a.depth(); ++plane)
            unlike |= bitsAt(a[plane], atA + shift) ^ bitsAt(b[plane], atB + shift);
        if (unlike != 0) return std::min(most, done + (way > 0 ? std::countr_zero(unlike) : std::countl_zero(unlike)));
    }
    return std::max<std::int64_t>(most, 0);
}

}  // namespace whorl
