#pragma once

#include <array>
#include <vector>

#include "core/bits/words.hpp"

namespace whorl {

/// Square blocks of bits, of which equal ones are mostly stored once. Settled games are wide regions of one
/// texture, so their pictures need little memory, and touching fresh memory costs more than playing them.
class BlockStore {
public:
    static constexpr std::int64_t rowWords = 4;
    static constexpr std::int64_t side = rowWords * wordBits;

    struct alignas(64) Block {
        std::array<Word, side * rowWords> words;  ///< Row by row.
        bool shared;
    };

    BlockStore();

    [[nodiscard]] Block* blank() const { return blank_; }

    /// Moves the bits of `side` rows, `pitch` words apart, into a block, which may become another.
    /// The rows are left clear.
    void absorb(Block*& block, Word* rows, std::int64_t pitch);

private:
    static constexpr int recentBits = 10;

    Block* allocate();

    std::vector<Words> chunks_;
    std::int64_t used_ = 0;  // blocks of the last chunk
    Block* blank_;
    Block* spare_;
    std::array<Block*, 1 << recentBits> recent_{};  // by hash
};

constexpr std::int64_t blockSide = BlockStore::side;

}  // namespace whorl
