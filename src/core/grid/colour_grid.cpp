#include <cstring>

#include "core/bits/kernels.hpp"
#include "core/grid/storage.hpp"
#include "core/support/threads.hpp"
#include "whorl/error.hpp"

namespace whorl {

namespace {

/// Calls copyRows(rows, out) for bands of rows, which count from the top.
template <typename Index, typename CopyRows>
void copyInBands(const ColourGrid::Storage& cells, std::span<Index> indices, const Execution& execution,
                 const CopyRows& copyRows) {
    const Window& bounds = cells.region.bounds;
    if (std::ssize(indices) != bounds.width() * bounds.height())
        throw UsageError("the memory for the cells must have one place for each, and no more");
    if (cells.depth() > std::numeric_limits<Index>::digits) throw UsageError("these cells need 16 bits each");
    const std::int64_t band = ceilDiv(std::int64_t{1} << 22, bounds.width());
    parallelFor(ceilDiv(bounds.height(), band), threadCount(execution), [&](std::int64_t index, int) {
        copyRows(Interval{index * band, std::min((index + 1) * band, bounds.height())},
                 indices.data() + index * band * bounds.width());
    });
}

}  // namespace

void ColourGrid::Storage::copyRow(Coordinate y, Interval columns, Planes& out) const {
    const std::int64_t row = y - region.bounds.bottom;
    const std::int64_t first = row / blockSide * blocksAcross + (columns.begin - region.bounds.left) / blockSide;
    for (int plane = 0; plane < depth(); ++plane) {
        Word* to = out[plane];
        for (const BlockStore::Block* const block :
             std::span(planes[plane]).subspan(first, ceilDiv(columns.size(), blockSide))) {
            const Word* const words = &block->words[row % blockSide * BlockStore::rowWords];
            __builtin_prefetch(words - vectorWords);  // pictures are read downward, across more blocks than is foreseen
            std::memcpy(to, words, blockSide / 8);
            to += BlockStore::rowWords;
        }
    }
}

void ColourGrid::Storage::read(Coordinate column, Coordinate y, std::span<Value> values) const {
    std::fill(values.begin(), values.end(), 0);
    const std::int64_t row = y - region.bounds.bottom;
    for (std::int64_t at = column - region.bounds.left; !values.empty(); at += blockSide - at % blockSide) {
        const std::span<Value> part =
            values.first(std::min(blockSide - at % blockSide, std::int64_t{std::ssize(values)}));
        for (int plane = 0; plane < depth(); ++plane) {
            std::array<Word, BlockStore::rowWords + 1> words{};
            std::memcpy(words.data(),
                        &planes[plane][row / blockSide * blocksAcross + at / blockSide]
                             ->words[row % blockSide * BlockStore::rowWords],
                        blockSide / 8);
            addPlane(words.data(), at % blockSide, plane, part);
        }
        values = values.subspan(part.size());
    }
}

void ColourGrid::copyTo(std::span<std::uint8_t> indices, const Execution& execution) const {
    const Window all = bounds();
    copyInBands(*storage_, indices, execution, [&](Interval rows, std::uint8_t* out) {
        Planes planes = storage_->rowBuffer(all.width());
        std::vector<std::uint8_t> row(all.width() + wordBits * vectorWords);
        for (std::int64_t y = rows.begin; y < rows.end; ++y) {
            storage_->copyRow(all.top - y, {all.left, all.right + 1}, planes);
            kernels::packPixels(planes, {0, planes.depth()}, all.width(), 8, row.data());
            out = std::copy_n(row.data(), all.width(), out);
        }
    });
}

void ColourGrid::copyTo(std::span<std::uint16_t> indices, const Execution& execution) const {
    const Window all = bounds();
    copyInBands(*storage_, indices, execution, [&](Interval rows, std::uint16_t* out) {
        for (std::int64_t y = rows.begin; y < rows.end; ++y, out += all.width())
            storage_->read(all.left, all.top - y, std::span(out, all.width()));
    });
}

Window ColourGrid::bounds() const { return storage_->region.bounds; }

int ColourGrid::indices() const { return storage_->scheme.indices; }

std::optional<int> ColourGrid::at(Point point) const {
    const Coordinate column = storage_->region.board().column(point);
    if (!bounds().contains(column, point.y)) return std::nullopt;
    Value value = 0;
    storage_->read(column, point.y, {&value, 1});
    return value == storage_->outside() ? std::nullopt : std::optional<int>(value);
}

}  // namespace whorl
