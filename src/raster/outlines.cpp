#include "raster/grid_raster.hpp"

#include <cmath>

namespace whorl {
namespace {

/// Shows against black, red and white alike.
constexpr Colour defaultOutline{0x80, 0x98, 0xB0};

/// The outlined shells that can show in a region, ascending. One that the frame cuts short has no outline.
std::vector<Shell> outlinedShells(const Outlines& outlines, const Region& region) {
    const Window& bounds = region.bounds;
    const Shell last = region.lastShell();
    // No cell of a window is more shells from another than the window is wide and high.
    const Interval visible{std::max<Shell>(last - bounds.width() - bounds.height(), 0), region.wholeShells()};
    std::vector<Shell> shells;
    std::ranges::copy_if(outlines.shells, std::back_inserter(shells),
                         [&](Shell shell) { return visible.contains(shell); });
    if (const Shell every = outlines.every; every > 0) {
        const Shell first = std::max(ceilDiv(visible.begin, every), Shell{every == 1 ? 0 : 1}) * every;
        for (Shell shell = first; shell < visible.end; shell += every) shells.push_back(shell);
    }
    std::ranges::sort(shells);
    shells.erase(std::unique(shells.begin(), shells.end()), shells.end());
    return shells;
}

/// The pixels whose centres lie from `low` up to `high`.
Interval pixelsBetween(double low, double high) {
    return {std::llround(std::ceil(low - 0.5)), std::llround(std::ceil(high - 0.5))};
}

/// A line on the picture's very edge would be half lost, so it moves in.
double keptInside(double position, std::int64_t side, double radius) {
    const double inside = std::clamp(position, radius, std::max(radius, static_cast<double>(side) - radius));
    return std::abs(inside - position) <= radius + 0.01 ? inside : position;
}

/// Calls fill(row, pixels) for what a square pen covers on its way between two spots.
template <typename Fill>
void stroke(Spot from, Spot to, double radius, Interval rows, const Fill& fill) {
    if (from.y > to.y) std::swap(from, to);
    rows = rows.meet(pixelsBetween(from.y - radius, to.y + radius));
    for (std::int64_t row = rows.begin; row < rows.end; ++row) {
        const auto xAt = [&](double offset, double ifLevel) {
            if (to.y - from.y < 1e-9) return ifLevel;
            return std::lerp(
                from.x, to.x,
                std::clamp((static_cast<double>(row) + 0.5 + offset - from.y) / (to.y - from.y), 0.0, 1.0));
        };
        const double a = xAt(-radius, from.x);
        const double b = xAt(radius, to.x);
        fill(row, pixelsBetween(std::min(a, b) - radius, std::max(a, b) + radius));
    }
}

}  // namespace

OutlinePen::OutlinePen(const Outlines& outlines, const Region& region)
    : shells(outlinedShells(outlines, region)), colour(outlines.colour.value_or(defaultOutline)) {}

Raster outlined(Raster raster, const Board& board, const Viewport& viewport, const OutlinePen& pen) {
    if (pen.shells.empty()) return raster;
    raster.draw = [=, &board, beneath = raster.draw, format = raster.format](Interval rows, std::uint8_t* out,
                                                                             std::int64_t stride) {
        beneath(rows, out, stride);
        const Size size = viewport.size;
        const double radius = std::max(1.0, std::round(viewport.pixelsPerCell() / 8)) / 2;
        Extent band = viewport.extent;
        band.top = viewport.fromPixels({0, static_cast<double>(rows.begin)}).y;
        band.bottom = viewport.fromPixels({0, static_cast<double>(rows.end)}).y;
        const auto place = [&](Spot spot) {
            const Spot pixel = viewport.toPixels(spot);
            return Spot{keptInside(pixel.x, size.width, radius), keptInside(pixel.y, size.height, radius)};
        };
        const auto fill = [&](std::int64_t row, Interval pixels) {
            format.fill(out + (row - rows.begin) * stride, pixels.meet({0, size.width}), pen.index, pen.colour);
        };
        for (const Shell shell : pen.shells) {
            forEachOutlineEdge(board, shell, band, viewport.pixelsPerCell() >= 2.5,
                               [&](Spot from, Spot to) { stroke(place(from), place(to), radius, rows, fill); });
        }
    };
    return raster;
}

}  // namespace whorl
