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

}  // namespace

void setBits(Word* line, Interval bits) {
    for (std::int64_t bit = bits.begin; bit < bits.end; bit += wordBits - placeOf(bit)) {
        line[wordOf(bit)] |= lowBits(bits.end - bit) << placeOf(bit);
    }
}

Words::Words(std::int64_t count) : size_(count) {
    const std::size_t bytes = (count + 2 * margin) * sizeof(Word);
    if (bytes < hugePage) {
        block_ = {static_cast<Word*>(std::calloc(roundedUp(bytes), 1)), Release{0}};
        if (!block_) throw std::bad_alloc();
        return;
    }
    const std::size_t mapped = (bytes / hugePage + 1) * hugePage;
    void* const block = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    madvise(block, mapped, MADV_HUGEPAGE);  // faults on small pages would cost more than the game does
#endif
    block_ = {static_cast<Word*>(block), Release{mapped}};
}

void Words::Release::operator()(Word* block) const {
    if (mappedBytes == 0) {
        std::free(block);
    } else {
        munmap(block, mappedBytes);
    }
}

}  // namespace whorl
