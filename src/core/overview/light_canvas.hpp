#pragma once

#include <map>
#include <memory>

#include "core/overview/viewport.hpp"

namespace whorl {

/// Light with room for many terms.
using LightSum = std::array<double, 4>;

inline void addTo(LightSum& sum, const LightSum& light, double weight) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += light[i] * weight;
}

/// std::floor is a library call on the oldest processors that a build must serve.
inline std::int64_t floorOf(double value) {
    const std::int64_t whole = static_cast<std::int64_t>(value);
    return whole - (static_cast<double>(whole) > value ? 1 : 0);
}

/// The pixels across or up a picture. Along it, the cell with coordinate c covers c to c + 1.
struct Axis {
    /// The ends are those of an extent, in which cells have their centres on their coordinates.
    Axis(double low, double high, std::int64_t count);

    [[nodiscard]] double toPixels(double cells) const { return (cells - edges.front()) * scale; }
    /// The pixels of the picture that meet a range, which is given in pixels.
    [[nodiscard]] Interval pixelsUnder(double from, double to) const {
        return Interval{floorOf(from + slack), floorOf(to - slack) + 1}.meet({0, pixels});
    }

    static constexpr double slack = 1e-7;  ///< An edge that rounding moved must not touch another pixel.
    std::int64_t pixels;
    double scale;               ///< Pixels per cell.
    std::vector<double> edges;  ///< Of the pixels, in cells.
};

/// How much of a pixel lies between two positions.
inline double overlap(std::int64_t pixel, double from, double to) {
    return std::min(to, static_cast<double>(pixel + 1)) - std::max(from, static_cast<double>(pixel));
}

/// The pixels of an overview while light is added to them. Only the tiles that the path is passing through have
/// wide sums; a finished tile becomes colours.
class LightCanvas {
public:
    LightCanvas(const Board& board, const Viewport& viewport);

    /// Here y counts from the bottom.
    [[nodiscard]] LightSum& at(std::int64_t x, std::int64_t y) {
        const std::int64_t index = (y >> tileBits) * tilesAcross_ + (x >> tileBits);
        if (!tiles_[index]) openTile(index);
        return (*tiles_[index])[(y & (tileSide - 1)) * tileSide + (x & (tileSide - 1))];
    }

    /// The first shell whose end would finish a tile.
    [[nodiscard]] Shell nextToFinish() const { return openTiles_.empty() ? unbounded : openTiles_.begin()->first; }
    /// Finishes the tiles that show only shells below this one.
    void finishBelow(Shell shell);
    [[nodiscard]] Image& image() { return image_; }

    const Axis across;
    const Axis up;

private:
    static constexpr int tileBits = 5;
    static constexpr std::int64_t tileSide = 1 << tileBits;
    using Tile = std::array<LightSum, tileSide * tileSide>;

    void openTile(std::int64_t index);

    const Board& board_;
    Image image_;
    std::int64_t tilesAcross_;
    std::vector<std::unique_ptr<Tile>> tiles_;
    std::multimap<Shell, std::int64_t> openTiles_;  // by the last shell that they need
};

}  // namespace whorl
