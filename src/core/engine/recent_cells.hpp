#pragma once

#include <vector>

#include "core/support/progress.hpp"
#include "whorl/geometry.hpp"

namespace whorl {

/// One item for each cell of a stretch that slides along the path, in one array so that a leap is an offset.
template <typename Item>
class RecentCells {
public:
    [[nodiscard]] Item& operator[](Cell cell) { return items_[cell - first_]; }
    [[nodiscard]] Cell end() const { return first_ + std::ssize(items_); }

    /// New items are zero. Those before `begin` may be dropped.
    void cover(Cell begin, Cell end) {
        if (items_.empty()) first_ = begin;
        if (end <= this->end()) return;
        if (end - first_ > static_cast<Cell>(items_.capacity()) && begin - first_ > end - begin) {
            items_.erase(items_.begin(), items_.begin() + (begin - first_));
            first_ = begin;
        }
        if (end - first_ > static_cast<Cell>(items_.capacity())) {
            requireMemory(static_cast<double>(items_.size() * sizeof(Item)), "keeping the cells that still matter",
                          "ask for fewer cells");
        }
        items_.resize(end - first_);
    }

private:
    std::vector<Item> items_;
    Cell first_ = 0;
};

}  // namespace whorl
