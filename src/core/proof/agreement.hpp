#pragma once

#include "core/bits/planes.hpp"

namespace whorl {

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
