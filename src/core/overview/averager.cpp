// Where a pixel covers many cells, strips are counted by popcounts between the pixels' edges, and only the counts
// are turned into light. Otherwise the cells are added one by one.
#include "core/overview/averager.hpp"

#include <cmath>

namespace whorl {
namespace {

std::vector<LightSum> lightsOf(const ColourTable& colours) {
    std::vector<LightSum> lights(colours.size());
    for (std::size_t i = 0; i < colours.size(); ++i) std::ranges::copy(toLight(colours[i]), lights[i].begin());
    return lights;
}

/// Each colour costs a pass over a strip, and a count at each edge.
bool worthCounting(const LightCanvas& canvas, std::size_t colours) {
    return colours <= 80 && std::max(canvas.across.scale, canvas.up.scale) * static_cast<double>(colours + 1) <= 2;
}

}  // namespace

Averager::Averager(const Region& region, const ColourTable& colours, const Viewport& viewport)
    : board_(region.board()),
      lights_(lightsOf(colours)),
      canvas_(board_, viewport),
      counting_(worthCounting(canvas_, colours.size())),
      cutter_(region),
      lines_(Board::mostSides, {StripCounts(lights_)}),
      slanted_(lights_) {}

void Averager::add(const Segment& segment) {
    cutter_.cut(segment, [&](const Strip& strip) {
        const Spot start{static_cast<double>(board_.doubledX(strip.start)) / 2, static_cast<double>(strip.start.y)};
        if (!counting_) return addCells(strip, start);
        if (strip.step.y != 0 && board_.doubledX(strip.step) != 0) return countSlanted(strip, start);
        countInLine(strip, start);
    });
    if (const Shell shell = board_.shellOf(segment.end()); canvas_.nextToFinish() < shell) {
        for (Line& line : lines_) flush(line);
        canvas_.finishBelow(shell);
    }
}

Image Averager::finish() {
    for (Line& line : lines_) flush(line);
    canvas_.finishBelow(unbounded);
    return std::move(canvas_.image());
}

void Averager::countInLine(const Strip& strip, Spot start) {
    Line& line = lines_[strip.side];
    const bool level = strip.step.y == 0;
    const Axis& along = level ? canvas_.across : canvas_.up;
    const Axis& cross = level ? canvas_.up : canvas_.across;
    const double from = cross.toPixels(level ? start.y : start.x);
    const bool inOnePixel = std::floor(std::min(from, line.from) + Axis::slack) + 1 >=
                            std::max(from, line.from) + cross.scale - Axis::slack;
    if (level != line.level || !inOnePixel) flush(line);
    line.level = level;
    line.from = from;

    const double first = level ? start.x : start.y;
    const Interval pixels =
        along.pixelsUnder(along.toPixels(first), along.toPixels(first + static_cast<double>(strip.positions.size())));
    if (pixels.empty()) return;
    // Every strip adds to every mark of the line, so a longer one starts the line afresh, with room to grow.
    if (pixels.meet(line.pixels).size() < pixels.size()) {
        flush(line);
        line.pixels = pixels.widened(2).meet({0, along.pixels});
    }
    line.counts.add(strip, first, std::span(along.edges).subspan(line.pixels.begin, line.pixels.size() + 1));
}

void Averager::flush(Line& line) {
    if (line.pixels.empty()) return;
    const Axis& along = line.level ? canvas_.across : canvas_.up;
    const Axis& cross = line.level ? canvas_.up : canvas_.across;
    const Interval crossed = cross.pixelsUnder(line.from, line.from + cross.scale);
    for (std::int64_t j = crossed.begin; j < crossed.end; ++j) {
        const double weight = along.scale * overlap(j, line.from, line.from + cross.scale);
        for (std::int64_t i = line.pixels.begin; i < line.pixels.end; ++i) {
            const LightSum light = line.counts.lightAfter(i - line.pixels.begin);
            if (light.back() * along.scale > Axis::slack)
                addTo(line.level ? canvas_.at(i, j) : canvas_.at(j, i), light, weight);
        }
    }
    line.counts.clear();
    line.pixels = {};
}

// Each cell is a row up and half a cell aside, so an edge between two columns of pixels cuts two cells. The strip is
// marked off into stretches: at every row of pixels, and around each of those two cells. Positions count cells
// from the strip's start.
void Averager::countSlanted(const Strip& strip, Spot start) {
    const Axis& across = canvas_.across;
    const Axis& up = canvas_.up;
    const double size = static_cast<double>(strip.positions.size());
    const Interval rows = up.pixelsUnder(up.toPixels(start.y), up.toPixels(start.y + size));
    if (rows.empty()) return;
    const Coordinate way = board_.doubledX(strip.step);
    const double cellsPerColumn = 2 / across.scale;
    const double rear = across.toPixels(way > 0 ? start.x : start.x + 1);
    Coordinate column = floorOf(rear);
    // Cell i has (edge - i) / 2 of its width before the column's far edge.
    double edge = std::abs(static_cast<double>(way > 0 ? column + 1 : column) - rear) * cellsPerColumn;

    stretches_.clear();
    double at = std::max(up.edges[rows.begin] - start.y, 0.0);
    marks_.assign(1, at);
    for (std::int64_t row = rows.begin; row < rows.end; ++row) {
        for (const double end = std::min(up.edges[row + 1] - start.y, size); at < end;) {
            const double cell = static_cast<double>(floorOf(at));
            for (; edge <= cell; edge += cellsPerColumn) column += way;  // the cell is wholly past that column
            stretches_.push_back({{column, row}, std::min((edge - cell) / 2, 1.0)});
            // On to the first cell that the edge cuts, or else by one cell, but not out of the row.
            at = std::min(end, std::max(static_cast<double>(floorOf(edge) - 1), cell + 1));
            marks_.push_back(at);
        }
    }
    slanted_.add(strip, 0, marks_);
    const auto addAt = [&](Point pixel, const LightSum& light, double share) {
        if (share > Axis::slack && Interval{0, across.pixels}.contains(pixel.x))
            addTo(canvas_.at(pixel.x, pixel.y), light, share * across.scale * up.scale);
    };
    for (std::int64_t i = 0; i < std::ssize(stretches_); ++i) {
        const LightSum light = slanted_.lightAfter(i);
        addAt(stretches_[i].pixel, light, stretches_[i].share);
        addAt(stretches_[i].pixel + Point{way, 0}, light, 1 - stretches_[i].share);
    }
    slanted_.clear();
}

void Averager::addCells(const Strip& strip, Spot start) {
    const Axis& across = canvas_.across;
    const Axis& up = canvas_.up;
    values_.resize(strip.positions.size());
    strip.values->read(strip.positions.begin, values_);
    start = {across.toPixels(start.x), up.toPixels(start.y)};
    const Spot step{across.scale * static_cast<double>(board_.doubledX(strip.step)) / 2,
                    up.scale * static_cast<double>(strip.step.y)};
    // How many more cells stay in the same pixels as this one, along one axis.
    const auto staying = [](double from, double size, double by) {
        if (by == 0) return unbounded;
        const double inPixel = from - static_cast<double>(floorOf(from));
        return inPixel + size > 1 ? 0 : static_cast<std::int64_t>((by > 0 ? 1 - size - inPixel : -inPixel) / by);
    };
    for (std::int64_t i = 0; i < std::ssize(values_);) {
        const Spot near{start.x + step.x * static_cast<double>(i), start.y + step.y * static_cast<double>(i)};
        const Spot far{near.x + across.scale, near.y + up.scale};
        const std::int64_t more = std::min(staying(near.x, across.scale, step.x), staying(near.y, up.scale, step.y));
        LightSum light{};
        for (const std::int64_t end = std::min(i + 1 + more, std::ssize(values_)); i < end; ++i)
            addTo(light, lights_[values_[i]], 1);
        const Interval columns = across.pixelsUnder(near.x, far.x);
        const Interval rows = up.pixelsUnder(near.y, far.y);
        for (std::int64_t y = rows.begin; y < rows.end; ++y) {
            for (std::int64_t x = columns.begin; x < columns.end; ++x)
                addTo(canvas_.at(x, y), light, overlap(x, near.x, far.x) * overlap(y, near.y, far.y));
        }
    }
}

}  // namespace whorl
