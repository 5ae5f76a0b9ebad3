#pragma once

#include <atomic>

#include "core/overview/filter.hpp"
#include "core/overview/light.hpp"

namespace whorl {

/// Where the tiles of a picture go when they are finished. All canvases of the picture share it.
struct TileSink {
    static constexpr int sideBits = 5;
    static constexpr std::int64_t side = 1 << sideBits;

    TileSink(Size size, TakePixels taker)
        : across(ceilDiv(size.width, side)), take(std::move(taker)), taken(across * ceilDiv(size.height, side)) {}

    [[nodiscard]] std::int64_t tiles() const { return std::ssize(taken); }
    [[nodiscard]] Interval columnsOf(std::int64_t tile) const {
        return Interval{0, side}.shifted(tile % across * side);
    }
    [[nodiscard]] Interval rowsOf(std::int64_t tile) const { return Interval{0, side}.shifted(tile / across * side); }

    std::int64_t across;
    TakePixels take;
    std::vector<std::atomic<bool>> taken;
};

/// A picture while lines of knots are added to it. They are filtered across as they come, and upward when a tile is
/// finished. Only the tiles that are under way take memory.
/// Sums are whole numbers, so the lines may come in any order, and on several canvases that are then joined.
class LightCanvas {
public:
    /// It keeps only some rows, which count from the bottom and start with a tile.
    LightCanvas(const Filter& filter, TileSink& sink, Interval rows = {0, unbounded});

    /// The line goes right or up. Its start is in knots, not cells.
    void draw(Point start, Point step, std::span<const Light> knots);
    /// Moves in what another canvas holds for the rows of this one.
    void absorb(LightCanvas& other);

    /// Hands over the tiles that will get no more light.
    template <typename Predicate>
    void finishIf(const Predicate& complete) {
        std::erase_if(open_, [&](std::int64_t tile) {
            if (!complete(tile)) return false;
            finish(tile);
            return true;
        });
    }
    /// For a sweep upward, which has drawn every row of knots below this one.
    void finishBelow(Coordinate row);

private:
    /// A sum for each of its columns of pixels in each row of knots that it needs. Lines write to the layer in which
    /// they run along memory, and a layer is empty until then.
    struct Tile {
        std::vector<FixedLight> byRows;
        std::vector<FixedLight> byColumns;
    };
    using Layer = std::vector<FixedLight> Tile::*;

    void drawLevel(Point start, std::span<const Light> knots);
    void drawRising(Point start, Point step, std::span<const Light> knots);
    /// Of a row of tiles.
    [[nodiscard]] Interval knotRowsOf(std::int64_t band) const;
    [[nodiscard]] Interval bandsOf(Interval knotRows) const;
    FixedLight* sumsOf(std::int64_t tile, Layer layer) {
        if ((tiles_[tile].*layer).empty()) open(tile, layer);
        return (tiles_[tile].*layer).data();
    }
    void open(std::int64_t tile, Layer layer);
    void finish(std::int64_t tile);

    const Filter& filter_;
    TileSink& sink_;
    Interval rows_;
    std::int64_t tileWidth_;
    std::vector<Tile> tiles_;
    std::vector<std::int64_t> open_;
};

}  // namespace whorl
