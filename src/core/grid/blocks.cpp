#include "core/grid/blocks.hpp"

#include <utility>

namespace whorl {
namespace {

constexpr std::int64_t blockWords = sizeof(BlockStore::Block) / sizeof(Word);
constexpr std::size_t singleBlocks = 2048;  // below 16 MB, clearing huge pages costs more than it saves
constexpr std::int64_t chunkBlocks = 4000;  // many huge pages

}  // namespace

BlockStore::BlockStore() : blank_(allocate()), spare_(allocate()) { blank_->shared = true; }

BlockStore::Block* BlockStore::allocate() {
    if (chunks_.empty() || (used_ + 1) * blockWords > chunks_.back().size()) {
        chunks_.push_back(chunks_.size() < singleBlocks ? Words(blockWords)
                                                        : Words::onHugePages(chunkBlocks * blockWords));
        used_ = 0;
    }
    return reinterpret_cast<Block*>(chunks_.back().data() + blockWords * used_++);
}

void BlockStore::absorb(Block*& block, Word* rows, std::int64_t pitch) {
    Block& result = block->shared ? *spare_ : *block;
    std::array<Word, rowWords> sums{};
    for (std::int64_t row = 0; row < side; ++row, rows += pitch) {
        std::array<Word, rowWords> words{};
        for (std::int64_t i = 0; i < rowWords; ++i) words[i] = block->words[row * rowWords + i] | rows[i];
        for (std::int64_t i = 0; i < rowWords; ++i) sums[i] += words[i] ^ sums[i] >> 3;
        std::ranges::copy(words, &result.words[row * rowWords]);
        std::fill_n(rows, rowWords, 0);
    }
    if (&result == block) return;

    Word hash = 0;
    for (const Word sum : sums) hash = (hash ^ sum ^ sum >> 32) * 0x9E3779B97F4A7C15;
    Block*& known = recent_[hash >> (wordBits - recentBits)];
    if (known != nullptr && known->words == result.words) {
        known->shared = true;
    } else {
        known = std::exchange(spare_, allocate());
    }
    block = known;
}

}  // namespace whorl
