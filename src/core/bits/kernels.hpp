#pragma once

#include <span>

#include "core/bits/planes.hpp"

/// The loops over bit lines, compiled for each SIMD target and chosen at run time.
/// Every line must have the margins of Words.
namespace whorl::kernels {

/// Adds to counts[v] the number of positions in the range that hold v. The values must be below 128, and
/// `counts` must have room for them.
void tally(const Planes& planes, Interval positions, std::span<std::int64_t> counts);

/// Adds to counts[i] how many positions of the range hold the value and lie before mark i, one that it cuts in part.
/// The marks ascend, and the range's first position covers `start` to `start + 1`.
void tallyBefore(const Planes& planes, Interval positions, Value value, std::span<const double> marks, double start,
                 double* counts);

struct KnotSums {
    std::int32_t* sums;
    std::int32_t weight;
};

/// Knots are 2 to 64 positions apart, and the range starts `lead` positions after knot 0, which is fewer than 64.
/// For each position that holds the value, this adds the weight times (spacing - distance) to the sums of the knots
/// on either side. It may add 0 to the knots up to the next multiple of 64 positions.
void tallyAtKnots(const Planes& planes, Interval positions, Value value, int lead, int spacingBits,
                  std::span<const KnotSums> lines);

/// The position after the first `count` ones from `begin`, which must exist.
std::int64_t skipOnes(const Word* line, std::int64_t begin, std::int64_t count);

/// The first position in the range at which every line has a 0, or the end of the range.
std::int64_t firstClear(std::span<const Word* const> lines, Interval bits);

/// Fills `out` with a 1 wherever every line has a 0 in the range, and returns their number.
/// Word 0 of `out` stands for the word that holds bits.begin; `vectorWords` words of zeros follow the range.
std::int64_t gatherClear(std::span<const Word* const> lines, Interval bits, Word* out);

/// One pass of spread(): bit i of the source goes to bits i + by and i + by + gap of the line.
struct Shifts {
    static constexpr std::int64_t widestGap = wordBits - 9;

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

/// ORs 64 bits of a line, for each of `count` words from any position, into values as bit number `plane` of each.
void addPlane(const Word* line, std::int64_t first, std::int64_t count, int plane, Value* values);

/// The opposite: flips the bits of the line at which the values have bit number `plane`.
void extractPlane(const Value* values, std::int64_t count, int plane, Word* line, std::int64_t first);

/// Interleaves some of the planes into pixels of 1, 2, 4 or 8 bits, the first pixel in the highest bits, as PNG has
/// them. May write 512 bytes too many.
void packPixels(const Planes& planes, Interval used, std::int64_t pixels, int depth, std::uint8_t* out);

}  // namespace whorl::kernels
