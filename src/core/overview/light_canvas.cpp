#include "core/overview/light_canvas.hpp"

#include <array>
#include <utility>

#include "core/overview/light_kernels.hpp"

namespace whorl {
namespace {

constexpr std::int64_t tileSide = TileSink::side;

}  // namespace

LightCanvas::LightCanvas(const Filter& filter, TileSink& sink, Interval rows)
    : filter_(filter),
      sink_(sink),
      rows_(rows.meet({0, filter.size().height})),
      tileWidth_(std::min(tileSide, ceilDiv(filter.size().width, kernels::pixelsAtOnce) * kernels::pixelsAtOnce)),
      tiles_(sink.tiles()) {}

Interval LightCanvas::knotRowsOf(std::int64_t band) const {
    return filter_.up().knotsOf({band * tileSide, (band + 1) * tileSide});
}

Interval LightCanvas::bandsOf(Interval knotRows) const {
    const Interval rows = filter_.up().pixelsOf(knotRows).meet(rows_);
    return rows.empty() ? Interval{} : Interval{rows.begin / tileSide, (rows.end - 1) / tileSide + 1};
}

void LightCanvas::draw(Point start, Point step, std::span<const Light> knots) {
    if (step.y == 0) {
        drawLevel(start, knots);
    } else {
        drawRising(start, step, knots);
    }
}

void LightCanvas::drawLevel(Point start, std::span<const Light> knots) {
    const Interval bands = bandsOf({start.y, start.y + 1});
    const Axis& across = filter_.across(start.y);
    const Interval held = Interval{0, std::ssize(knots)}.shifted(filter_.board().column(start));
    const Interval pixels = across.pixelsOf(held);
    for (std::int64_t band = bands.begin; band < bands.end; ++band) {
        const std::int64_t row = (start.y - knotRowsOf(band).begin) * tileWidth_;
        for (std::int64_t x = pixels.begin; x < pixels.end; x = (x / tileSide + 1) * tileSide) {
            kernels::filterAcross(across, pixels.meet({x, (x / tileSide + 1) * tileSide}), held, knots.data(),
                                  sumsOf(band * sink_.across + x / tileSide, &Tile::byRows) + row + x % tileSide);
        }
    }
}

void LightCanvas::drawRising(Point start, Point step, std::span<const Light> knots) {
    const Interval held = Interval{0, std::ssize(knots)}.shifted(start.y);
    const Axis& across = filter_.across();
    // The knot in row y has the place origin + lean * y, and the lean is -1, 0 or 1.
    const Coordinate lean = filter_.placeAcross(step);
    const Coordinate origin = filter_.placeAcross(start) - lean * start.y;
    const Interval bands = bandsOf(held);
    for (std::int64_t band = bands.begin; band < bands.end; ++band) {
        const Interval rows = knotRowsOf(band);
        const Interval ys = rows.meet(held);
        const Interval pixels =
            across.pixelsOf(Interval::between(origin + lean * ys.begin, origin + lean * (ys.end - 1)));
        for (std::int64_t x = pixels.begin; x < pixels.end; x = (x / tileSide + 1) * tileSide) {
            FixedLight* const sums = sumsOf(band * sink_.across + x / tileSide, &Tile::byColumns);
            kernels::spreadAcross(across, pixels.meet({x, (x / tileSide + 1) * tileSide}), origin + lean * ys.begin,
                                  lean, knots.subspan(ys.begin - start.y, ys.size()),
                                  sums + x % tileSide * rows.size() + (ys.begin - rows.begin), rows.size());
        }
    }
}

void LightCanvas::open(std::int64_t tile, Layer layer) {
    if (tiles_[tile].byRows.empty() && tiles_[tile].byColumns.empty()) open_.push_back(tile);
    tiles_[tile].*layer = std::vector<FixedLight>(knotRowsOf(tile / sink_.across).size() * tileWidth_, FixedLight{});
}

void LightCanvas::absorb(LightCanvas& other) {
    for (const std::int64_t tile : other.open_) {
        if (!rows_.contains(sink_.rowsOf(tile).begin)) continue;
        for (const Layer layer : {&Tile::byRows, &Tile::byColumns}) {
            const std::vector<FixedLight> theirs = std::move(other.tiles_[tile].*layer);
            FixedLight* const ours = theirs.empty() ? nullptr : sumsOf(tile, layer);
            for (std::size_t i = 0; i < theirs.size(); ++i) ours[i] += theirs[i];
        }
    }
}

void LightCanvas::finishBelow(Coordinate row) {
    const Interval awaiting = filter_.up().pixelsOf({row, unbounded});
    finishIf([&](std::int64_t tile) { return awaiting.empty() || sink_.rowsOf(tile).end <= awaiting.begin; });
}

void LightCanvas::finish(std::int64_t tile) {
    auto [sums, byColumns] = std::exchange(tiles_[tile], {});
    // A line that is dark at a finished tile may have opened it again.
    if (sink_.taken[tile].exchange(true)) return;
    const Interval columns = sink_.columnsOf(tile).meet({0, filter_.size().width});
    const Interval rows = sink_.rowsOf(tile).meet(filter_.up().pixels());
    const Interval knotRows = knotRowsOf(tile / sink_.across);
    if (!byColumns.empty()) {
        sums.resize(byColumns.size());
        FixedLight* sum = sums.data();
        for (std::int64_t y = 0; y < knotRows.size(); ++y) {
            for (std::int64_t x = 0; x < tileWidth_; ++x) *sum++ += byColumns[x * knotRows.size() + y];
        }
    }
    std::array<Light, tileSide> lights{};
    for (std::int64_t y = rows.begin; y < rows.end; ++y) {
        const Axis::Taps taps = filter_.up().ofPixel(y);
        kernels::filterUpward(std::span(taps.weights, taps.places.size()),
                              &sums[(taps.places.begin - knotRows.begin) * tileWidth_],
                              std::span(lights).first(tileWidth_));
        sink_.take(columns.begin, filter_.size().height - 1 - y, std::span(lights).first(columns.size()));
    }
}

}  // namespace whorl
