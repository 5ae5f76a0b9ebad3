#include "bits/words.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace whorl {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20;

/// Each shell is a little longer than the last. Sizes in steps of an eighth let freed blocks be used again.
std::size_t roundedUp(std::size_t bytes) {
    const std::size_t step = std::bit_floor(bytes) / 8;
    return (bytes + step - 1) / step * step;
}

Word* mapZeros(std::size_t bytes) {
    void* const block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);  // faults on small pages would cost more than the game does
#endif
    return static_cast<Word*>(block);
}

}  // namespace

void setBits(Word* line, Interval bits) {
    for (std::int64_t bit = bits.begin; bit < bits.end; bit += wordBits - placeOf(bit)) {
        line[wordOf(bit)] |= lowBits(bits.end - bit) << placeOf(bit);
    }
}

Words::Words(std::int64_t count) : size_(count) {
    const std::size_t bytes = (count + 2 * margin + vectorWords) * sizeof(Word);
    if (bytes < hugePage) {
        block_ = {static_cast<Word*>(std::calloc(roundedUp(bytes), 1)), Release{0}};
    } else {
        const std::size_t mapped = (bytes / hugePage + 1) * hugePage;
        block_ = {mapZeros(mapped), Release{mapped}};
    }
    if (!block_) throw std::bad_alloc();
    data_ = block_.get() + margin + (0 - reinterpret_cast<std::uintptr_t>(block_.get()) / sizeof(Word)) % vectorWords;
}

void Words::Release::operator()(Word* block) const {
    if (mappedBytes == 0) {
        std::free(block);
    } else {
        munmap(block, mappedBytes);
    }
}

}  // namespace whorl
