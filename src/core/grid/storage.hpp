#pragma once

#include "core/bits/planes.hpp"
#include "core/board/region.hpp"
#include "core/grid/blocks.hpp"
#include "core/grid/index_scheme.hpp"

namespace whorl {

/// Bit planes of the rectangle around a region, in blocks from its bottom left corner.
/// Places outside the region hold the index `meaning.indices`.
struct ColourGrid::Storage {
    Storage(const Region& wanted, IndexScheme indices)
        : region(wanted), scheme(indices), blocksAcross(ceilDiv(region.bounds.width(), BlockStore::side)) {}

    [[nodiscard]] int depth() const { return static_cast<int>(planes.size()); }
    [[nodiscard]] Value outside() const { return scheme.indices; }

    /// Room for copyRow().
    [[nodiscard]] Planes rowBuffer(std::int64_t columns) const { return {depth(), columns + BlockStore::side}; }
    /// Some columns of row y, from one that is a multiple of the blocks' side from the left edge.
    void copyRow(Coordinate y, Interval columns, Planes& out) const;
    /// The indices of row y from any column onward.
    void read(Coordinate column, Coordinate y, std::span<Value> values) const;

    Region region;
    IndexScheme scheme;
    std::int64_t blocksAcross;
    BlockStore store;
    std::vector<std::vector<BlockStore::Block*>> planes;
};

}  // namespace whorl
