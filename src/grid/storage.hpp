#pragma once

#include "bits/planes.hpp"
#include "board/region.hpp"
#include "grid/meaning.hpp"

namespace whorl {

/// Bit planes of the rectangle around a region, row by row from the bottom.
/// Places outside the region hold the index `meaning.indices`.
struct ColourGrid::Storage {
    Storage(const Region& wanted, Meaning indices)
        : region(wanted), meaning(indices), pitch(wordsFor(region.bounds.width())) {}

    [[nodiscard]] int depth() const { return static_cast<int>(planes.size()); }
    [[nodiscard]] Value outside() const { return meaning.indices; }
    /// Bit 0 is the leftmost column.
    [[nodiscard]] const Word* row(int plane, Coordinate y) const {
        return planes[plane].data() + (y - region.bounds.bottom) * pitch;
    }
    /// The indices of row y from a column onward.
    void read(Coordinate column, Coordinate y, std::span<Value> values) const;

    Region region;
    Meaning meaning;
    std::int64_t pitch;
    std::vector<Words> planes;
};

}  // namespace whorl
