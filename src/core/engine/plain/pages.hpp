#pragma once

#include <array>
#include <map>
#include <vector>

#include "core/bits/words.hpp"
#include "whorl/geometry.hpp"

namespace whorl {

/// Bit planes over all cell numbers, stored only where something was written. The planes of one word lie side by side.
class Pages {
public:
    static constexpr int pageBits = 12;
    static constexpr Cell pageCells = Cell{1} << pageBits;

    explicit Pages(int planes) : planes_(planes), blank_(planes * pageCells / wordBits) {}

    /// One word of each plane, around a cell.
    [[nodiscard]] const Word* read(Cell cell) { return slotOf(cell).words + offsetOf(cell); }
    [[nodiscard]] Word* write(Cell cell) {
        Slot& slot = slotOf(cell);
        if (slot.words == blank_.data()) slot.words = pages_.emplace(slot.page, blank_).first->second.data();
        return slot.words + offsetOf(cell);
    }

    /// Frees the pages that lie wholly below a cell, and says whether there were any.
    bool forget(Cell end) {
        const std::size_t before = pages_.size();
        while (!pages_.empty() && pages_.begin()->first < end >> pageBits) {
            recent_[pages_.begin()->first % recent_.size()] = {};
            pages_.erase(pages_.begin());
        }
        return pages_.size() < before;
    }

private:
    struct Slot {
        std::int64_t page = -1;
        Word* words = nullptr;
    };

    [[nodiscard]] std::int64_t offsetOf(Cell cell) const { return wordOf(cell & (pageCells - 1)) * planes_; }

    Slot& slotOf(Cell cell) {
        const std::int64_t page = cell >> pageBits;
        Slot& slot = recent_[page % recent_.size()];
        if (slot.page != page) [[unlikely]] {
            const auto found = pages_.find(page);
            slot = {page, found == pages_.end() ? blank_.data() : found->second.data()};
        }
        return slot;
    }

    std::int64_t planes_;
    std::vector<Word> blank_;  // stands in for every missing page
    std::map<std::int64_t, std::vector<Word>> pages_;
    std::array<Slot, 1024> recent_;
};

}  // namespace whorl
