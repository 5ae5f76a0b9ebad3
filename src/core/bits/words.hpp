#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "core/support/numbers.hpp"

namespace whorl {

static_assert(std::endian::native == std::endian::little, "bit lines are also read as bytes");

/// 64 cells of a bit line. Bit i of a line is bit i % 64 of word i / 64.
using Word = std::uint64_t;
constexpr std::int64_t wordBits = 64;
constexpr Word allBits = ~Word{0};

/// A cache line, and twice the widest vector that a kernel uses. Kernels may run this far past the end of what they are
/// asked to do.
constexpr std::int64_t vectorWords = 8;

constexpr std::int64_t wordOf(std::int64_t bit) { return bit >> 6; }
constexpr int placeOf(std::int64_t bit) { return static_cast<int>(bit & 63); }
constexpr std::int64_t wordsFor(std::int64_t bits) { return wordOf(bits + wordBits - 1); }
/// The lowest 0 to 64 bits.
constexpr Word lowBits(std::int64_t count) { return count >= wordBits ? allBits : (Word{1} << count) - 1; }

inline void setBit(Word* line, std::int64_t bit) { line[wordOf(bit)] |= Word{1} << placeOf(bit); }

/// The 64 bits from any position. Reads the word after the one that holds `bit`.
inline Word bitsAt(const Word* line, std::int64_t bit) {
    const Word* const word = line + wordOf(bit);
    return word[0] >> placeOf(bit) | word[1] << 1 << (63 - placeOf(bit));
}

/// Flips the 64 bits from any position where `bits` has a 1.
inline void flipBitsAt(Word* line, std::int64_t bit, Word bits) {
    Word* const word = line + wordOf(bit);
    word[0] ^= bits << placeOf(bit);
    word[1] ^= bits >> 1 >> (63 - placeOf(bit));
}

/// The part of a word that lies in a range of bits.
inline Word wordWithin(const Word* line, std::int64_t word, Interval bits) {
    const std::int64_t first = word * wordBits;
    return line[word] & ~lowBits(std::max<std::int64_t>(bits.begin - first, 0)) & lowBits(bits.end - first);
}

/// Calls visit(bit) for each 1 in the range, in order.
template <typename Visit>
void forEachBit(const Word* line, Interval bits, const Visit& visit) {
    if (bits.empty()) return;
    for (std::int64_t word = wordOf(bits.begin); word * wordBits < bits.end; ++word) {
        for (Word rest = wordWithin(line, word, bits); rest != 0; rest &= rest - 1)
            visit(word * wordBits + std::countr_zero(rest));
    }
}

void setBits(Word* line, Interval bits);

/// Zeroed words, aligned for vectors, with a margin on both sides that kernels may read, or OR zeros into.
class Words {
public:
    static constexpr std::int64_t margin = 3 * vectorWords;

    Words() = default;
    explicit Words(std::int64_t count);
    /// For many megabytes that will all be written: faults on small pages would cost more than the game does.
    static Words onHugePages(std::int64_t count);

    /// Becomes so many zeroed words, in the same memory if there is room.
    void reset(std::int64_t count);

    [[nodiscard]] Word* data() { return data_; }
    [[nodiscard]] const Word* data() const { return data_; }
    [[nodiscard]] std::int64_t size() const { return size_; }

private:
    struct Release {
        std::size_t mappedBytes;
        void operator()(Word* block) const;
    };

    Words(Word* block, std::size_t mappedBytes, std::int64_t count);

    std::unique_ptr<Word, Release> block_;
    Word* data_ = nullptr;
    std::int64_t size_ = 0;
    std::size_t bytes_ = 0;
};

/// Bit s stands for seat s, counted from 0.
using SeatSet = std::uint64_t;

constexpr SeatSet only(int seat) { return SeatSet{1} << seat; }

template <typename Visit>
void forEachSeat(SeatSet seats, const Visit& visit) {
    for (; seats != 0; seats &= seats - 1) visit(std::countr_zero(seats));
}

}  // namespace whorl
