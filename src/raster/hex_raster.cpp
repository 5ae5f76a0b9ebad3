// A row of pixels crosses the middle of one row of hexagons, or else also the tips of the next.
#include <cmath>

#include "raster/grid_raster.hpp"

namespace whorl {
namespace {

class HexRows {
public:
    HexRows(ColourGrid grid, ColourTable colours, const Viewport& viewport)
        : grid_(std::move(grid)),
          format_(PixelFormat::of(colours)),
          colours_(std::move(colours)),
          viewport_(viewport) {}

    void operator()(Interval rows, std::uint8_t* out, std::int64_t stride) const {
        std::vector<Value> values;
        for (std::int64_t row = rows.begin; row < rows.end; ++row, out += stride) {
            const double height = viewport_.fromPixels({0, static_cast<double>(row) + 0.5}).y;
            const Coordinate nearest = std::llround(height / hexCell.rowPitch);
            const double above = height - static_cast<double>(nearest) * hexCell.rowPitch;
            drawRow(nearest, 0.5, values, out);
            const double tip = (std::abs(above) - hexRadius / 2) / hexRadius;
            if (tip > 0) drawRow(nearest + (above > 0 ? 1 : -1), tip, values, out);
        }
    }

private:
    void drawRow(Coordinate y, double halfWidth, std::vector<Value>& values, std::uint8_t* out) const {
        const ColourGrid::Storage& cells = grid_.storage();
        const Window bounds = cells.region.bounds;
        const Interval columns{std::llround(viewport_.extent.left) - 1, std::llround(viewport_.extent.right) + 2};
        values.assign(columns.size(), cells.outside());
        if (const Interval held = columns.meet({bounds.left, bounds.right + 1});
            !held.empty() && bounds.contains(held.begin, y)) {
            cells.read(held.begin, y, std::span(values).subspan(held.begin - columns.begin, held.size()));
        }
        const double first = static_cast<double>(columns.begin) + ((y & 1) != 0 ? 0.5 : 0) - viewport_.extent.left;
        const double scale = viewport_.pixelsPerCell();
        const double width = static_cast<double>(viewport_.size.width);
        const auto edge = [&](double cellsAcross) {
            return static_cast<std::int64_t>(std::clamp((first + cellsAcross) * scale + 0.499, 0.0, width));
        };
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double centre = static_cast<double>(i);
            while (halfWidth == 0.5 && i + 1 < values.size() && values[i + 1] == values[i]) ++i;
            format_.fill(out, {edge(centre - halfWidth), edge(static_cast<double>(i) + halfWidth)}, values[i],
                         colours_[values[i]]);
        }
    }

    ColourGrid grid_;
    PixelFormat format_;
    ColourTable colours_;
    Viewport viewport_;
};

}  // namespace

Raster hexRaster(const ColourGrid& grid, const ColourTable& colours, const Viewport& viewport) {
    return {viewport.size, PixelFormat::of(colours), HexRows(grid, colours, viewport), true};
}

}  // namespace whorl
