#include "core/overview/averager.hpp"

#include "core/overview/patch_squares.hpp"
#include "core/support/threads.hpp"

namespace whorl {
namespace {

constexpr Point upward{0, 1};

bool includes(Interval whole, Interval part) { return whole.begin <= part.begin && part.end <= whole.end; }

}  // namespace

Averager::Averager(const Region& frame, const Viewport& viewport, std::span<const Light> lights, TakePixels take)
    : filter_(frame, viewport),
      needed_(frame.within(filter_.cellsNeeded())),
      lastShell_(needed_.lastShell()),
      method_(lights, filter_.spacing()),
      sink_(viewport.size, std::move(take)),
      shared_(filter_, method_, sink_) {
    for (std::int64_t tile = 0; tile < sink_.tiles(); ++tile)
        cellsOfTile_.push_back(cellsAround(filter_.cellsOf(sink_.columnsOf(tile), sink_.rowsOf(tile))));
}

Interval Averager::cellsOfShells(Interval shells) const {
    const auto firstCell = [&](Shell shell) {
        return std::min(filter_.board().firstCell(std::clamp<Shell>(shell, 0, lastShell_ + 1)), needed_.end);
    };
    return {firstCell(shells.begin), firstCell(shells.end)};
}

/// A stretch of the path that holds the window's cells, and all that share a line of knots with them.
Interval Averager::cellsAround(const Window& window) const {
    const Board& board = filter_.board();
    const std::array<Point, 4> corners{
        needed_.pointAt(window.left, window.bottom), needed_.pointAt(window.right, window.bottom),
        needed_.pointAt(window.left, window.top), needed_.pointAt(window.right, window.top)};
    if (!board.straight()) {
        const Cell side =
            Cell{1} << std::bit_width(static_cast<std::uint64_t>(std::max(window.width(), window.height())));
        Interval cells;
        for (const Point corner : corners)
            cells = cells.hull(Interval{0, side * side}.shifted(board.cellAt(corner) / (side * side) * side * side));
        return {cells.begin, std::min(cells.end, needed_.end)};
    }
    Interval shells;
    for (const Point normal : board.normals()) {
        Interval levels;
        for (const Point corner : corners) levels = levels.hull(Interval{0, 1}.shifted(dot(normal, corner)));
        shells = {std::max(shells.begin, levels.begin), std::max(shells.end, levels.end)};
    }
    return cellsOfShells(shells.widened(2 * method_.spacing()));
}

void Averager::settle(Exposure& exposure, Interval cells) const {
    // Without runs, lines are not shared between segments.
    exposure.drawLinesIf(
        [&](Interval shells) { return !filter_.board().straight() || includes(cells, cellsOfShells(shells)); });
    exposure.canvas().finishIf([&](std::int64_t tile) { return includes(cells, cellsOfTile_[tile]); });
}

Averager::Feeder::Feeder(Averager& averager, Cell first)
    : averager_(averager),
      cells_{first, first},
      cutter_(averager.needed_),
      exposure_(averager.filter_, averager.method_, averager.sink_) {}

void Averager::Feeder::add(const Segment& segment) {
    const std::span<const Point> normals = averager_.filter_.board().normals();
    bool seen = false;
    cutter_.cut(segment, [&](const Strip& strip) {
        exposure_.add(strip, normals.empty() ? upward : normals[strip.side]);
        seen = true;
    });
    if (seen) averager_.settle(exposure_, {cells_.begin, segment.end()});
}

void Averager::Feeder::finish(Cell end) {
    cells_.end = end;
    if (cells_.empty()) return;
    averager_.settle(exposure_, cells_);
    const std::scoped_lock lock(averager_.mutex_);
    averager_.shared_.absorb(exposure_);
    Interval joined = cells_;
    std::erase_if(averager_.done_, [&](const std::pair<const Cell, Cell>& stretch) {
        const bool touches = stretch.second == cells_.begin || stretch.first == cells_.end;
        if (touches) joined = joined.hull({stretch.first, stretch.second});
        return touches;
    });
    averager_.done_.emplace(joined.begin, joined.end);
    averager_.settle(averager_.shared_, joined);
}

void Averager::add(std::vector<Patch> patches) {
    const std::scoped_lock lock(mutex_);
    std::ranges::move(patches, std::back_inserter(patches_));
}

void Averager::finish(int threads) {
    shared_.drawAllLines();
    if (patches_.empty()) return shared_.canvas().finishBelow(unbounded);
    // Sums of light must not depend on which feeder came first.
    std::ranges::stable_sort(patches_, {}, [](const Patch& patch) { return patch.shells.products.begin; });
    const PatchRows patchRows(filter_, needed_.bounds, patches_, method_.lights, threads);
    parallelFor(sink_.tiles() / sink_.across, threads, [&](std::int64_t band, int) {
        const Interval rows = sink_.rowsOf(band * sink_.across);
        LightCanvas canvas(filter_, sink_, rows);
        canvas.absorb(shared_.canvas());
        patchRows.draw(filter_.up().knotsOf(rows), canvas);
        canvas.finishBelow(unbounded);
    });
}

void average(const ColourGrid::Storage& cells, const Viewport& viewport, std::span<const Light> lights,
             TakePixels take) {
    const Filter filter(cells.region, viewport);
    const KnotLine::Method method(lights, filter.spacing());
    TileSink sink(viewport.size, std::move(take));
    Exposure exposure(filter, method, sink);
    const Window window = filter.cellsNeeded();
    const std::int64_t skipped = (window.left - cells.region.bounds.left) % BlockStore::side;
    Planes row = cells.rowBuffer(skipped + window.width());
    for (Coordinate y = window.bottom; y <= window.top; ++y) {
        cells.copyRow(y, {window.left - skipped, window.right + 1}, row);
        exposure.add({&row, {skipped, skipped + window.width()}, cells.region.pointAt(window.left, y), {1, 0}}, upward);
        exposure.drawLinesIf([&](Interval ys) { return ys.end <= y + 1; });
        exposure.canvas().finishBelow(floorDiv(y, filter.spacing()) - 1);
    }
    exposure.drawAllLines();
    exposure.canvas().finishBelow(unbounded);
}

}  // namespace whorl
