#include "core/overview/light_canvas.hpp"

namespace whorl {

Axis::Axis(double low, double high, std::int64_t count)
    : pixels(count), scale(static_cast<double>(count) / (high - low)) {
    for (std::int64_t edge = 0; edge <= count; ++edge)
        edges.push_back(low + 0.5 + (high - low) * static_cast<double>(edge) / static_cast<double>(count));
}

LightCanvas::LightCanvas(const Board& board, const Viewport& viewport)
    : across(viewport.extent.left, viewport.extent.right, viewport.size.width),
      up(viewport.extent.bottom / rowPitch(board), viewport.extent.top / rowPitch(board), viewport.size.height),
      board_(board),
      image_(viewport.size),
      tilesAcross_(ceilDiv(viewport.size.width, tileSide)),
      tiles_(tilesAcross_ * ceilDiv(viewport.size.height, tileSide)) {}

void LightCanvas::openTile(std::int64_t index) {
    tiles_[index] = std::make_unique<Tile>();
    const auto cellAt = [](const Axis& axis, std::int64_t tile) {
        return floorOf(axis.edges[std::min(tile * tileSide, axis.pixels)]);
    };
    Shell last = 0;
    for (const std::int64_t x : {index % tilesAcross_, index % tilesAcross_ + 1}) {
        for (const std::int64_t y : {index / tilesAcross_, index / tilesAcross_ + 1})
            last = std::max(last, board_.shellAt({cellAt(across, x) - board_.shear(cellAt(up, y)), cellAt(up, y)}));
    }
    // A hexagon reaches half a cell beyond its column, and the shear of a row is rounded.
    openTiles_.emplace(last + (board_.hexagonal() ? 2 : 0), index);
}

void LightCanvas::finishBelow(Shell shell) {
    for (; nextToFinish() < shell; openTiles_.erase(openTiles_.begin())) {
        const std::int64_t index = openTiles_.begin()->second;
        const std::unique_ptr<Tile> tile = std::move(tiles_[index]);
        const Point corner = tileSide * Point{index % tilesAcross_, index / tilesAcross_};
        for (std::int64_t y = 0; y < std::min(tileSide, up.pixels - corner.y); ++y) {
            std::array<Light, tileSide> lights{};
            for (std::int64_t x = 0; x < tileSide; ++x) {
                for (std::size_t i = 0; i < Light().size(); ++i)
                    lights[x][i] = static_cast<float>((*tile)[y * tileSide + x][i]);
            }
            fromLight(std::span(lights).first(std::min(tileSide, across.pixels - corner.x)),
                      &image_.at(corner.x, up.pixels - 1 - corner.y - y));
        }
    }
}

}  // namespace whorl
