#pragma once

#include <span>

#include "bits/planes.hpp"

/// The loops over bit lines, compiled for each SIMD target and chosen at run time.
/// Every line must have the margins of Words.
namespace whorl::kernels {

/// Adds to counts[v] the number of positions in the range that hold v, for each v that `counts` has room for.
void tally(const Planes& planes, Interval positions, std::span<std::int64_t> counts);

/// With some ascending marks moved by `offset`: adds to between[i] how many positions from mark i up to mark i + 1
/// hold the value, and to at[i] whether mark i does. Positions outside the range hold nothing.
void tallyBetween(const Planes& planes, Interval positions, Value value, std::span<const std::int64_t> marks,
                  std::int64_t offset, std::int64_t* between, std::int64_t* at);

/// The position after the first `count` ones from `begin`, which must exist.
std::int64_t skipOnes(const Word* line, std::int64_t begin, std::int64_t count);

/// The first position in the range at which every line has a 0, or the end of the range.
std::int64_t firstClear(std::span<const Word* const> lines, Interval bits);

/// Fills `out` with a 1 wherever every line has a 0 in the range, and returns their number.
/// Word 0 of `out` stands for the word that holds bits.begin; at least two words of zeros follow the range.
std::int64_t gatherClear(std::span<const Word* const> lines, Interval bits, Word* out);

/// One pass of spread(): bit i of the source goes to bits i + by and i + by + gap of the line.
struct Shifts {
    static constexpr std::int64_t widestGap = wordBits - 8;

    Word* line;
    std::int64_t by;
    std::int64_t gap;
};

/// ORs shifted copies of a range of bits into lines.
void spread(const Word* source, Interval bits, std::span<const Shifts> passes);

/// Bit i of `out` becomes bit 64 * count - 1 - i of the line.
void reverse(const Word* line, std::int64_t count, Word* out);

/// Transposes `vectorWords` squares of 64 x 64 bits in place. Row r of square s is word r * vectorWords + s.
void transpose(Word* squares);

/// Interleaves some of the planes into pixels of 1, 2, 4 or 8 bits, the first pixel in the highest bits, as PNG has
/// them. May write 512 bytes too many.
void packPixels(const Planes& planes, Interval used, std::int64_t pixels, int depth, std::uint8_t* out);

}  // namespace whorl::kernels
