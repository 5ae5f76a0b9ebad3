#pragma once

#include <map>

#include "grid/strips.hpp"
#include "raster/viewport.hpp"

namespace whorl {

/// Builds an overview from finished segments: each pixel is the mean of the cells under it, by area and in linear
/// light. A hexagon counts as the rectangle with its centre, width and area.
class Averager {
public:
    Averager(const Region& region, const ColourTable& colours, const Viewport& viewport);

    void add(const Segment& segment);
    Image finish();

private:
    using Sum = std::array<double, 4>;  // Light, with room for many terms
    static constexpr std::int64_t tileSide = 32;
    using Tile = std::array<Sum, tileSide * tileSide>;

    /// The pixels across or down the picture. Cell coordinate c covers origin + (c - 1/2) * scale to one scale further.
    struct Axis {
        Axis(double low, double high, std::int64_t count);

        std::int64_t pixels;
        double scale;
        double origin;
        std::vector<std::int64_t> edgeCells;  // the cell that each pixel's edge cuts
        std::vector<double> edgeShares;       // and how much of it lies before the edge

        [[nodiscard]] double startOf(double coordinate) const { return origin + (coordinate - 0.5) * scale; }
        [[nodiscard]] Interval pixelsUnder(double from, double to) const;
    };

    /// Counts of parallel strips that lie in the same line of pixels. Positions are along the strips.
    struct Line {
        bool horizontal = true;
        double from = 0;  // where one of the strips starts, across
        Interval pixels;
        std::vector<std::vector<std::int64_t>> between;  // by value: whole cells from one edge's cell up to the next's
        std::vector<std::vector<std::int64_t>> onEdge;   // by value: cells that an edge cuts
    };

    void count(const Strip& strip);
    void flush(Line& line);
    void addCells(const Strip& strip);
    void addRectangle(Spot corner, const Sum& light);
    Sum& sumAt(std::int64_t x, std::int64_t y);
    void openTile(std::int64_t index);
    void closeTilesBelow(Shell shell);

    const Board& board_;

    std::vector<Sum> lights_;
    Axis across_;
    Axis up_;
    bool counting_;
    StripCutter cutter_;
    std::array<Line, Board::mostSides> lines_;
    std::vector<Value> values_;
    Image image_;
    std::int64_t tilesAcross_;
    std::vector<std::unique_ptr<Tile>> tiles_;
    std::multimap<Shell, std::int64_t> openTiles_;  // by the last shell that they need
};

/// A raster reduced by a whole factor, in linear light.
Image shrunk(const Raster& raster, std::int64_t factor);

}  // namespace whorl
