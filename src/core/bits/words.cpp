#include "core/bits/words.hpp"

#include <sys/mman.h>

#include <new>

namespace whorl {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20;

/// Each shell is a little longer than the last. Sizes in steps of an eighth let freed blocks be used again.
std::size_t roundedUp(std::size_t bytes) {
    const std::size_t step = std::bit_floor(bytes) / 8;
    return (bytes + step - 1) / step * step;
}

std::size_t bytesFor(std::int64_t count) { return (count + 2 * Words::margin + vectorWords) * sizeof(Word); }

}  // namespace

void setBits(Word* line, Interval bits) {
    for (std::int64_t bit = bits.begin; bit < bits.end; bit += wordBits - placeOf(bit)) {
        line[wordOf(bit)] |= lowBits(bits.end - bit) << placeOf(bit);
    }
}

Words::Words(std::int64_t count) { reset(count); }

// Not calloc: a fresh page that is read before it is written faults twice, and interrupts the other threads.
void Words::reset(std::int64_t count) {
    if (!block_ || bytesFor(count) > bytes_) {
        const std::size_t bytes = roundedUp(bytesFor(count));
        *this = Words(new Word[bytes / sizeof(Word)], 0, count);
        bytes_ = bytes;
    }
    size_ = count;
    std::fill_n(data_ - margin, count + 2 * margin, 0);
}

Words Words::onHugePages(std::int64_t count) {
    const std::size_t bytes = (bytesFor(count) / hugePage + 1) * hugePage;
    void* const block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return {static_cast<Word*>(block), bytes, count};
}

Words::Words(Word* block, std::size_t mappedBytes, std::int64_t count)
    : block_(block, Release{mappedBytes}), size_(count) {
    data_ = block_.get() + margin + (0 - reinterpret_cast<std::uintptr_t>(block_.get()) / sizeof(Word)) % vectorWords;
}

void Words::Release::operator()(Word* block) const {
    if (mappedBytes == 0) {
        delete[] block;
    } else {
        munmap(block, mappedBytes);
    }
}

}  // namespace whorl
