// Every tile is drawn from the cells, on its own, so that no level inherits the blur of another. Only the smallest
// levels are reduced from one that is at least four times their size, whose blur is then too slight to matter.
#include "batch/tiles/pyramid.hpp"

#include <fmt/format.h>

#include <mutex>

#include "core/bits/kernels.hpp"
#include "core/overview/averager.hpp"
#include "core/support/progress.hpp"
#include "core/support/threads.hpp"
#include "raster/grid_raster.hpp"
#include "raster/raster.hpp"
#include "system/deflate.hpp"
#include "system/files.hpp"
#include "text/escape.hpp"

namespace whorl {
namespace {

/// The largest level that is a single tile.
constexpr int lastSingleLevel = std::countr_zero(std::uint64_t{tileSide});

class Pyramid {
public:
    Pyramid(const ColourGrid& grid, ColourTable colours, std::filesystem::path folder, Compression compression,
            const Execution& execution)
        : grid_(grid),
          bounds_(grid.bounds()),
          colours_(std::move(colours)),
          lights_(lightsOf(colours_)),
          opaque_(isOpaque({colours_.begin(), colours_.begin() + grid.indices()})),
          folder_(std::move(folder)),
          compression_(compression),
          threads_(threadCount(execution)),
          deepest_(static_cast<int>(
              std::bit_width(static_cast<std::uint64_t>(std::max(bounds_.width(), bounds_.height()) - 1)))),
          progress_(execution, "tiling") {}

    void write() {
        makeFolder(folder_ / "cells");
        // Small levels come first, because their tiles take longest.
        std::vector<std::pair<int, Point>> tiles;
        for (int level = 0; level <= deepest_; ++level) {
            makeFolder(folder_ / std::to_string(level));
            if (reduced(level)) continue;
            for (std::int64_t y = 0; y * tileSide < sizeAt(level).height; ++y) {
                for (std::int64_t x = 0; x * tileSide < sizeAt(level).width; ++x)
                    tiles.emplace_back(level, Point{x, y});
            }
        }
        std::mutex mutex;
        double done = 0;
        parallelFor(std::ssize(tiles), threads_, [&](std::int64_t i, int) {
            const auto [level, tile] = tiles[i];
            if (level == deepest_) {
                writeLeaf(tile);
            } else {
                writeOverview(level, tile);
            }
            const std::scoped_lock lock(mutex);
            progress_.reach(++done / static_cast<double>(tiles.size()));
        });
    }

private:
    [[nodiscard]] bool reduced(int level) const { return deepest_ > lastSingleLevel && level <= lastSingleLevel - 2; }
    [[nodiscard]] std::int64_t cellsPerPixel(int level) const { return std::int64_t{1} << (deepest_ - level); }
    [[nodiscard]] Size sizeAt(int level) const {
        return {ceilDiv(bounds_.width(), cellsPerPixel(level)), ceilDiv(bounds_.height(), cellsPerPixel(level))};
    }
    [[nodiscard]] Size sizeOf(int level, Point tile) const {
        return {std::min(tileSide, sizeAt(level).width - tile.x * tileSide),
                std::min(tileSide, sizeAt(level).height - tile.y * tileSide)};
    }

    void writeOverview(int level, Point tile) const {
        const Board& board = grid_.storage().region.board();
        const Size size = sizeOf(level, tile);
        const auto cells = [&](std::int64_t pixels) { return static_cast<double>(pixels * cellsPerPixel(level)); };
        // Rows of hexagons are shifted by half a cell in turn, so their columns lie a quarter to the right on average.
        const double left = static_cast<double>(bounds_.left) + cells(tile.x * tileSide) - 0.5 +
                            static_cast<double>(board.shape().stagger) / 4;
        const double top = static_cast<double>(bounds_.top) - cells(tile.y * tileSide) + 0.5;
        const Extent extent{left, (top - cells(size.height)) * rowPitch(board), left + cells(size.width),
                            top * rowPitch(board)};
        const Raster raster = overviewOf({extent, size});
        writeTile(level, tile, raster);
        for (int small = 0; level == lastSingleLevel && reduced(small); ++small)
            writeTile(small, tile, toRaster(resampled(raster, sizeAt(small), 1)));
    }

    [[nodiscard]] Raster overviewOf(const Viewport& viewport) const {
        const Region& region = grid_.storage().region;
        const Window window = Filter(region, viewport).cellsNeeded();
        // Settled games have wide regions of one colour. The edge of a frame of hexagons is ragged.
        const bool ragged =
            !region.board().shape().formsColumns() && (window.left == bounds_.left || window.right == bounds_.right);
        if (const std::optional<Value> value = ragged ? std::nullopt : onlyValueIn(window)) {
            return {viewport.size, PixelFormat::of({colours_[*value]}),
                    [](Interval rows, std::uint8_t* out, std::int64_t stride) {
                        std::fill_n(out, rows.size() * stride, 0);
                    }};
        }
        Image image(viewport.size);
        average(grid_.storage(), viewport, lights_, painterOf(image, opaque_));
        return toRaster(std::move(image));
    }

    [[nodiscard]] std::optional<Value> onlyValueIn(const Window& window) const {
        const ColourGrid::Storage& cells = grid_.storage();
        Value value = 0;
        cells.read(window.left, window.top, {&value, 1});
        const Interval columns = Interval{0, window.width()}.shifted((window.left - bounds_.left) % BlockStore::side);
        Planes row = cells.rowBuffer(columns.end);
        for (Coordinate y = window.bottom; y <= window.top; ++y) {
            cells.copyRow(y, {window.left - columns.begin, window.right + 1}, row);
            for (int plane = 0; plane < cells.depth(); ++plane) {
                const Word wanted = (value >> plane & 1) != 0 ? allBits : 0;
                for (std::int64_t word = wordOf(columns.begin); word < wordsFor(columns.end); ++word) {
                    row[plane][word] ^= wanted;
                    if (wordWithin(row[plane], word, columns) != 0) return std::nullopt;
                }
            }
        }
        return value;
    }

    void writeLeaf(Point tile) const {
        const Size size = sizeOf(deepest_, tile);
        const Point corner{bounds_.left + tile.x * tileSide, bounds_.top - tile.y * tileSide};
        const Window part{corner.x, corner.y - size.height + 1, corner.x + size.width - 1, corner.y};
        writeTile(deepest_, tile, partRaster(grid_, colours_, part));
        writeCells(tile, part);
    }

    void writeTile(int level, Point tile, const Raster& raster) const {
        OutputFile file(folder_ / fmt::format("{}/{}_{}.png", level, tile.x, tile.y));
        writePng(raster, file, {.compression = compression_}, {.threads = 1});
    }

    /// The tile's bit planes, one under the other, as the deflated rows of a one-bit PNG.
    void writeCells(Point tile, const Window& part) const {
        const ColourGrid::Storage& cells = grid_.storage();
        const auto draw = [&](Interval rows, std::uint8_t* out, std::int64_t stride) {
            Planes planes = cells.rowBuffer(part.width());
            for (std::int64_t row = rows.begin; row < rows.end; ++row, out += stride) {
                cells.copyRow(part.top - row % part.height(), {part.left, part.right + 1}, planes);
                kernels::packPixels(planes, Interval{0, 1}.shifted(row / part.height()), part.width(), 1, out);
            }
        };
        std::string deflated;
        deflateRows({{part.width(), part.height() * cells.depth()}, {1, {}}, draw}, Compression::fast, {.threads = 1},
                    [&](std::string_view bytes) { deflated += bytes; });
        writeFile(folder_ / fmt::format("cells/{}_{}.js", tile.x, tile.y),
                  fmt::format("whorlCells({}, {}, \"{}\");\n", tile.x, tile.y, base64(deflated)));
    }

    const ColourGrid& grid_;
    Window bounds_;
    ColourTable colours_;
    std::vector<Light> lights_;
    bool opaque_;
    std::filesystem::path folder_;
    Compression compression_;
    int threads_;
    int deepest_;
    Progress progress_;
};

}  // namespace

void writePyramid(const ColourGrid& grid, ColourTable colours, const std::filesystem::path& folder,
                  Compression compression, const Execution& execution) {
    if (!grid.storage().region.fillsBounds()) colours.push_back(transparent);
    Pyramid(grid, std::move(colours), folder, compression, execution).write();
}

std::string deepZoomDescriptor(Size size) {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<Image xmlns="http://schemas.microsoft.com/deepzoom/2008" TileSize="{}" Overlap="0" Format="png">
  <Size Width="{}" Height="{}"/>
</Image>
)",
                       tileSide, size.width, size.height);
}

}  // namespace whorl
