#include <cstring>

#include "core/grid/storage.hpp"

namespace whorl {

namespace {

constexpr std::int64_t side = BlockStore::side;

}  // namespace

void ColourGrid::Storage::copyRow(Coordinate y, Interval columns, Planes& out) const {
    const std::int64_t row = y - region.bounds.bottom;
    const std::int64_t first = row / side * blocksAcross + (columns.begin - region.bounds.left) / side;
    for (int plane = 0; plane < depth(); ++plane) {
        Word* to = out[plane];
        for (const BlockStore::Block* const block :
             std::span(planes[plane]).subspan(first, ceilDiv(columns.size(), side))) {
            std::memcpy(to, &block->words[row % side * BlockStore::rowWords], side / 8);
            to += BlockStore::rowWords;
        }
    }
}

void ColourGrid::Storage::read(Coordinate column, Coordinate y, std::span<Value> values) const {
    std::fill(values.begin(), values.end(), 0);
    const std::int64_t row = y - region.bounds.bottom;
    for (std::int64_t at = column - region.bounds.left; !values.empty(); at += side - at % side) {
        const std::span<Value> part = values.first(std::min(side - at % side, std::int64_t{std::ssize(values)}));
        for (int plane = 0; plane < depth(); ++plane) {
            std::array<Word, BlockStore::rowWords + 1> words{};
            std::memcpy(words.data(),
                        &planes[plane][row / side * blocksAcross + at / side]->words[row % side * BlockStore::rowWords],
                        side / 8);
            addPlane(words.data(), at % side, plane, part);
        }
        values = values.subspan(part.size());
    }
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
