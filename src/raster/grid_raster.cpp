#include "raster/grid_raster.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>

#include "core/bits/kernels.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// From this scale there is room for an outline between cells.
constexpr std::int64_t roomyScale = 3;

/// Draws rows at one pixel per cell, then widens and repeats them.
class SquareRows {
public:
    SquareRows(ColourGrid grid, const Window& part, ColourTable colours, std::int64_t scale, OutlinePen overCells)
        : grid_(std::move(grid)),
          part_(part),
          format_(PixelFormat::of(colours)),
          colours_(std::move(colours)),
          scale_(scale),
          pen_(std::move(overCells)) {
        if (scale == 1 || !format_.indexed()) return;
        // The pixels of one byte fill exactly `scale` bytes when widened.
        widened_.resize(256 * scale + sizeof(Word));
        for (int byte = 0; byte < 256; ++byte) {
            for (int pixel = 0; pixel < 8 / format_.bits; ++pixel) {
                const int index = byte >> (8 - format_.bits * (pixel + 1)) & ((1 << format_.bits) - 1);
                format_.fill(&widened_[byte * scale], {pixel * scale, (pixel + 1) * scale}, index, {});
            }
        }
    }

    void operator()(Interval rows, std::uint8_t* out, std::int64_t stride) const {
        Planes cells = grid_.storage().rowBuffer(part_.width());
        std::vector<std::uint8_t> narrow(scale_ == 1 ? 0 : format_.bytesFor(part_.width()) + Raster::overrun);
        for (std::int64_t row = rows.begin; row < rows.end; ++row, out += stride) {
            if (scale_ == 1) {
                drawCells(part_.top - row, cells, out);
            } else if (row == rows.begin || row % scale_ == 0) {
                drawCells(part_.top - row / scale_, cells, narrow.data());
                widen(narrow.data(), out);
            } else {
                std::memcpy(out, out - stride, format_.bytesFor(part_.width() * scale_));
            }
        }
    }

private:
    void drawCells(Coordinate y, Planes& cells, std::uint8_t* out) const {
        grid_.storage().copyRow(y, {part_.left, part_.right + 1}, cells);
        if (format_.indexed()) {
            kernels::packPixels(cells, {0, cells.depth()}, part_.width(), format_.bits, out);
        } else {
            std::vector<Value> values(part_.width());
            cells.read(0, values);
            for (std::size_t i = 0; i < values.size(); ++i)
                std::memcpy(out + i * format_.bits / 8, &colours_[values[i]], sizeof(Colour));
        }
        for (const Shell shell : pen_.shells) drawOutermostCells(shell, y, out);
    }

    void drawOutermostCells(Shell shell, Coordinate y, std::uint8_t* out) const {
        const Board& board = grid_.storage().region.board();
        const Interval row = board.row(shell, y);
        if (row.empty()) return;
        const auto draw = [&](Interval xs) {
            format_.fill(out, xs.shifted(board.shear(y) - part_.left).meet({0, part_.width()}), pen_.index,
                         pen_.colour);
        };
        if (board.shellAt({0, y + 1}) > shell || board.shellAt({0, y - 1}) > shell) draw(row);
        if (board.shellAt({row.begin - 1, y}) > shell) draw({row.begin, row.begin + 1});
        draw({row.end - 1, row.end});
    }

    void widen(const std::uint8_t* narrow, std::uint8_t* out) const {
        const std::int64_t width = part_.width();
        if (!format_.indexed()) {
            for (std::int64_t x = 0; x < width; ++x)
                format_.fill(out, {x * scale_, (x + 1) * scale_}, 0, format_.colourAt(narrow, x));
            return;
        }
        const std::int64_t scale = scale_;
        const std::uint8_t* const widened = widened_.data();
        for (std::int64_t left = format_.bytesFor(width * scale); left > 0; left -= scale, out += scale, ++narrow) {
            if (scale <= 8) {
                std::memcpy(out, widened + *narrow * scale, 8);
            } else {
                std::memcpy(out, widened + *narrow * scale, std::min(scale, left));
            }
        }
    }

    ColourGrid grid_;
    Window part_;
    PixelFormat format_;
    ColourTable colours_;
    std::int64_t scale_;
    OutlinePen pen_;
    std::vector<std::uint8_t> widened_;
};

Viewport scaledViewport(const Region& region, std::int64_t scale) {
    Extent extent = extentOf(region);
    const Size size = scaledSize(region, scale);
    extent.right = extent.left + static_cast<double>(size.width) / static_cast<double>(scale);
    extent.bottom = extent.top - static_cast<double>(size.height) / static_cast<double>(scale);
    return {extent, size};
}

}  // namespace

Size scaledSize(const Region& region, std::int64_t scale) {
    if (scale < 1 || scale > largestScale)
        throw UsageError(fmt::format("the scale must be from 1 to {}", largestScale));
    if (scale == 1) return {region.bounds.width(), region.bounds.height()};
    const Extent extent = extentOf(region);
    const auto pixels = [&](double cells) {
        return static_cast<std::int64_t>(std::ceil(cells * static_cast<double>(scale)));
    };
    return {pixels(extent.width()), pixels(extent.height())};
}

Raster partRaster(const ColourGrid& grid, const ColourTable& colours, const Window& part) {
    return {{part.width(), part.height()},
            PixelFormat::of(colours),
            SquareRows(grid, part, colours, 1, {{}, grid.storage().region})};
}

Raster gridRaster(const ColourGrid& grid, ColourTable colours, std::int64_t scale, const Outlines& outlines) {
    const Region& region = grid.storage().region;
    const Viewport viewport = scaledViewport(region, scale);
    const bool hexagons = !region.board().shape().formsColumns() && scale > 1;
    if (hexagons || !region.fillsBounds()) colours.push_back(transparent);
    OutlinePen between(outlines, region);
    between.index = static_cast<int>(colours.size());
    if (!between.shells.empty()) colours.push_back(between.colour);
    if (hexagons) return outlined(hexRaster(grid, colours, viewport), region.board(), viewport, between);

    OutlinePen over = between;
    (scale >= roomyScale ? over : between).shells.clear();
    const Raster cells{viewport.size, PixelFormat::of(colours), SquareRows(grid, region.bounds, colours, scale, over),
                       scale > 1};
    return outlined(cells, region.board(), viewport, between);
}

}  // namespace whorl
