#include "grid/storage.hpp"

namespace whorl {

void ColourGrid::Storage::read(Coordinate column, Coordinate y, std::span<Value> values) const {
    std::fill(values.begin(), values.end(), 0);
    for (int plane = 0; plane < depth(); ++plane) addPlane(row(plane, y), column - region.bounds.left, plane, values);
}

Window ColourGrid::bounds() const { return storage_->region.bounds; }

int ColourGrid::indices() const { return storage_->meaning.indices; }

std::optional<int> ColourGrid::at(Point point) const {
    const Coordinate column = storage_->region.board().column(point);
    if (!bounds().contains(column, point.y)) return std::nullopt;
    Value value = 0;
    storage_->read(column, point.y, {&value, 1});
    return value == storage_->outside() ? std::nullopt : std::optional<int>(value);
}

}  // namespace whorl
