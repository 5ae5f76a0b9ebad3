// The pyramid is a quadtree walked depth first, so only one branch of unrounded light is held per thread.
#include "render/tiles/pyramid.hpp"

#include <fmt/format.h>

#include <mutex>

#include "core/bits/kernels.hpp"
#include "core/support/progress.hpp"
#include "core/support/threads.hpp"
#include "files/escape.hpp"
#include "files/files.hpp"
#include "render/raster/deflate.hpp"
#include "render/raster/grid_raster.hpp"

namespace whorl {
namespace {

constexpr std::int64_t halfSide = tileSide / 2;

/// A tile at half its size: for each pixel of the level above, the summed light of its cells.
using Sums = std::vector<Light>;

class Pyramid {
public:
    Pyramid(const ColourGrid& grid, ColourTable colours, std::filesystem::path folder, Compression compression,
            const Execution& execution)
        : grid_(grid),
          bounds_(grid.bounds()),
          colours_(std::move(colours)),
          folder_(std::move(folder)),
          compression_(compression),
          threads_(threadCount(execution)),
          deepest_(static_cast<int>(
              std::bit_width(static_cast<std::uint64_t>(std::max(bounds_.width(), bounds_.height()) - 1)))),
          progress_(execution, "tiling") {
        for (const Colour colour : colours_) lights_.push_back(toLight(colour));
    }

    void write() {
        makeFolder(folder_ / "cells");
        for (int level = 0; level <= deepest_; ++level) makeFolder(folder_ / std::to_string(level));
        int shared = 0;
        while (shared < deepest_ && tileCount(shared) < std::int64_t{8} * threads_) ++shared;
        std::vector<Sums> branches(tileCount(shared));
        const std::int64_t across = tilesAt(shared).width;
        parallelFor(tileCount(shared), threads_, [&](std::int64_t i, int) {
            branches[i] = writeBranch(shared, {i % across, i / across});
        });
        branches_ = std::move(branches);
        branchLevel_ = shared;
        writeBranch(0, {});
    }

private:
    [[nodiscard]] std::int64_t cellsPerPixel(int level) const { return std::int64_t{1} << (deepest_ - level); }
    [[nodiscard]] Size sizeAt(int level) const {
        return {ceilDiv(bounds_.width(), cellsPerPixel(level)), ceilDiv(bounds_.height(), cellsPerPixel(level))};
    }
    [[nodiscard]] Size tilesAt(int level) const {
        return {ceilDiv(sizeAt(level).width, tileSide), ceilDiv(sizeAt(level).height, tileSide)};
    }
    [[nodiscard]] std::int64_t tileCount(int level) const { return tilesAt(level).width * tilesAt(level).height; }
    [[nodiscard]] Size sizeOf(int level, Point tile) const {
        return {std::min(tileSide, sizeAt(level).width - tile.x * tileSide),
                std::min(tileSide, sizeAt(level).height - tile.y * tileSide)};
    }

    Sums writeBranch(int level, Point tile) {
        if (level == branchLevel_) return std::move(branches_[tile.y * tilesAt(level).width + tile.x]);
        if (level == deepest_) return writeLeaf(tile);
        Image image(sizeOf(level, tile));
        Sums halved(halfSide * halfSide);
        const std::int64_t span = cellsPerPixel(level);
        for (const Point quarter : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            const Point corner = halfSide * quarter;
            if (corner.x >= image.size.width || corner.y >= image.size.height) continue;
            Sums sums = writeBranch(level + 1, 2 * tile + quarter);
            for (std::int64_t y = corner.y; y < std::min(corner.y + halfSide, image.size.height); ++y) {
                const std::int64_t rows = std::min(span, bounds_.height() - (tile.y * tileSide + y) * span);
                const std::span<Light> lights(&sums[(y - corner.y) * halfSide],
                                              std::min(halfSide, image.size.width - corner.x));
                Light* const above = &halved[y / 2 * halfSide + corner.x / 2];
                const float share = 1 / static_cast<float>(rows * span);
                for (std::size_t x = 0; x < lights.size(); ++x) {
                    const Light sum = lights[x];
                    above[x / 2] += sum;
                    lights[x] = sum * share;
                }
                // The picture's last pixel may cover fewer columns.
                const std::int64_t columns =
                    std::min(span, bounds_.width() - (tile.x * tileSide + corner.x + std::ssize(lights) - 1) * span);
                lights.back() = lights.back() * (static_cast<float>(span) / static_cast<float>(columns));
                fromLight(lights, &image.at(corner.x, y));
            }
        }
        writeTile(level, tile, toRaster(std::move(image)));
        return halved;
    }

    Sums writeLeaf(Point tile) {
        const Size size = sizeOf(deepest_, tile);
        const Point corner{bounds_.left + tile.x * tileSide, bounds_.top - tile.y * tileSide};
        const Window part{corner.x, corner.y - size.height + 1, corner.x + size.width - 1, corner.y};
        writeTile(deepest_, tile, partRaster(grid_, colours_, part));
        writeCells(tile, part);

        Sums halved(halfSide * halfSide);
        std::vector<Value> row(size.width);
        for (std::int64_t y = 0; y < size.height; ++y) {
            grid_.storage().read(part.left, part.top - y, row);
            Light* const sums = &halved[y / 2 * halfSide];
            for (std::size_t x = 0; x < row.size(); x += 2) {
                Light pair = lights_[row[x]];
                if (x + 1 < row.size()) pair += lights_[row[x + 1]];
                sums[x / 2] += pair;
            }
        }
        const std::scoped_lock lock(mutex_);
        progress_.reach(static_cast<double>(++leavesDone_) / static_cast<double>(tileCount(deepest_)));
        return halved;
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
    std::filesystem::path folder_;
    Compression compression_;
    int threads_;
    int deepest_;
    int branchLevel_ = -1;  // whose tiles are written already
    std::vector<Sums> branches_;
    std::mutex mutex_;
    Progress progress_;
    std::int64_t leavesDone_ = 0;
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
