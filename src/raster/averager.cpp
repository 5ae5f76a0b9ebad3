// Where a pixel covers many cells, strips are counted by popcounts between the pixels' edges, and the counts of a
// whole line of pixels are turned into light once. Only tiles that the spiral is passing through have wide sums.
#include "raster/averager.hpp"

#include <cmath>

#include "bits/kernels.hpp"

namespace whorl {
namespace {

template <typename Sum, typename Term>
void addTo(Sum& sum, const Term& term, typename Sum::value_type weight) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += term[i] * weight;
}

std::int64_t floorOf(double value) {
    const std::int64_t whole = static_cast<std::int64_t>(value);
    return whole - (static_cast<double>(whole) > value ? 1 : 0);
}

/// How much of a pixel lies between two positions.
double overlap(std::int64_t pixel, double from, double to) {
    return std::min(to, static_cast<double>(pixel + 1)) - std::max(from, static_cast<double>(pixel));
}

}  // namespace

Averager::Axis::Axis(double low, double high, std::int64_t count)
    : pixels(count), scale(static_cast<double>(count) / (high - low)), origin(-low * scale) {
    for (std::int64_t edge = 0; edge <= count; ++edge) {
        const double position = low + 0.5 + (high - low) * static_cast<double>(edge) / static_cast<double>(count);
        edgeCells.push_back(floorOf(position));
        edgeShares.push_back(position - std::floor(position));
    }
}

inline Interval Averager::Axis::pixelsUnder(double from, double to) const {
    constexpr double slack = 1e-7;  // an edge that rounding moved must not touch another pixel
    return Interval{floorOf(from + slack), floorOf(to - slack) + 1}.meet({0, pixels});
}

Averager::Averager(const Region& region, const ColourTable& colours, const Viewport& viewport)
    : board_(region.board()),

      across_(viewport.extent.left, viewport.extent.right, viewport.size.width),
      up_(viewport.extent.bottom / rowPitch(board_), viewport.extent.top / rowPitch(board_), viewport.size.height),
      counting_(!board_.hexagonal() && 2 * viewport.pixelsPerCell() * static_cast<double>(colours.size()) <= 3 &&
                colours.size() <= 80),
      cutter_(region),
      image_(viewport.size),
      tilesAcross_(ceilDiv(viewport.size.width, tileSide)),
      tiles_(tilesAcross_ * ceilDiv(viewport.size.height, tileSide)) {
    for (const Colour colour : colours) addTo(lights_.emplace_back(), toLight(colour), 1);
}

void Averager::add(const Segment& segment) {
    cutter_.cut(segment, [&](const Strip& strip) { counting_ ? count(strip) : addCells(strip); });
    closeTilesBelow(board_.shellOf(segment.end()));
}

void Averager::count(const Strip& strip) {
    Line& line = lines_[strip.side];
    const bool horizontal = strip.step.y == 0;
    const Axis& along = horizontal ? across_ : up_;
    const Axis& cross = horizontal ? up_ : across_;
    const double from = cross.startOf(static_cast<double>(horizontal ? strip.start.y : strip.start.x));
    const auto shared = [&](double a, double b) {
        return std::floor(std::min(a, b) + 1e-7) + 1 >= std::max(a, b) + cross.scale - 1e-7;
    };
    if (horizontal != line.horizontal || !shared(line.from, from)) flush(line);
    line.horizontal = horizontal;
    line.from = from;

    const Coordinate first = horizontal ? strip.start.x : strip.start.y;
    const Interval pixels = along.pixelsUnder(along.startOf(static_cast<double>(first)),
                                              along.startOf(static_cast<double>(first + strip.positions.size())));
    if (pixels.empty()) return;
    line.pixels = line.pixels.hull(pixels);
    if (line.between.empty())
        line.between = line.onEdge =
            std::vector(lights_.size(), std::vector<std::int64_t>(std::max(across_.pixels, up_.pixels) + 1));

    const std::span<const std::int64_t> edges = std::span(along.edgeCells).subspan(pixels.begin, pixels.size() + 1);
    const std::int64_t offset = strip.positions.begin - first;
    for (std::size_t value = 1; value < std::min(lights_.size(), std::size_t{1} << strip.values->depth()); ++value) {
        kernels::tallyBetween(*strip.values, strip.positions, value, edges, offset, &line.between[value][pixels.begin],
                              &line.onEdge[value][pixels.begin]);
    }
    // Place 0 counts cells of any value; the empty ones are what the others leave.
    const Interval cells = strip.positions.shifted(-offset);
    std::int64_t* const between = &line.between[0][pixels.begin];
    std::int64_t* const onEdge = &line.onEdge[0][pixels.begin];
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) between[i] += cells.meet({edges[i], edges[i + 1]}).size();
    for (std::size_t i = 0; i < edges.size(); ++i) onEdge[i] += cells.contains(edges[i]) ? 1 : 0;
}

void Averager::flush(Line& line) {
    if (line.pixels.empty()) return;
    const Axis& along = line.horizontal ? across_ : up_;
    const Axis& cross = line.horizontal ? up_ : across_;
    const Interval crossed = cross.pixelsUnder(line.from, line.from + cross.scale);
    for (std::int64_t i = line.pixels.begin; i < line.pixels.end; ++i) {
        const auto cellsOf = [&](std::size_t value) {
            return static_cast<double>(line.between[value][i]) -
                   along.edgeShares[i] * static_cast<double>(line.onEdge[value][i]) +
                   along.edgeShares[i + 1] * static_cast<double>(line.onEdge[value][i + 1]);
        };
        Sum light{};
        double empty = cellsOf(0);
        if (empty == 0) continue;
        for (std::size_t value = 1; value < lights_.size(); ++value) {
            const double cells = cellsOf(value);
            addTo(light, lights_[value], cells);
            empty -= cells;
        }
        addTo(light, lights_[0], empty);
        for (std::int64_t j = crossed.begin; j < crossed.end; ++j) {
            addTo(line.horizontal ? sumAt(i, j) : sumAt(j, i), light,
                  along.scale * overlap(j, line.from, line.from + cross.scale));
        }
    }
    for (std::size_t value = 0; value < lights_.size(); ++value) {
        std::fill_n(&line.between[value][line.pixels.begin], line.pixels.size(), 0);
        std::fill_n(&line.onEdge[value][line.pixels.begin], line.pixels.size() + 1, 0);
    }
    line.pixels = {};
}

void Averager::addCells(const Strip& strip) {
    values_.resize(strip.positions.size());
    strip.values->read(strip.positions.begin, values_);
    const Spot start{across_.startOf(static_cast<double>(board_.doubledX(strip.start)) / 2),
                     up_.startOf(static_cast<double>(strip.start.y))};
    const Spot step{across_.scale * static_cast<double>(board_.doubledX(strip.step)) / 2,
                    up_.scale * static_cast<double>(strip.step.y)};
    // How many more cells stay in the same pixels as this one, along one axis.
    const auto staying = [](double from, double size, double by) {
        if (by == 0) return unbounded;
        const double inPixel = from - static_cast<double>(floorOf(from));
        return inPixel + size > 1 ? 0 : static_cast<std::int64_t>((by > 0 ? 1 - size - inPixel : -inPixel) / by);
    };
    for (std::int64_t i = 0; i < std::ssize(values_);) {
        const Spot corner{start.x + step.x * static_cast<double>(i), start.y + step.y * static_cast<double>(i)};
        const std::int64_t more =
            std::min(staying(corner.x, across_.scale, step.x), staying(corner.y, up_.scale, step.y));
        Sum light{};
        for (const std::int64_t end = std::min(i + 1 + more, std::ssize(values_)); i < end; ++i)
            addTo(light, lights_[values_[i]], 1);
        addRectangle(corner, light);
    }
}

inline void Averager::addRectangle(Spot corner, const Sum& light) {
    const Spot far{corner.x + across_.scale, corner.y + up_.scale};
    const Interval columns = across_.pixelsUnder(corner.x, far.x);
    const Interval rows = up_.pixelsUnder(corner.y, far.y);
    for (std::int64_t y = rows.begin; y < rows.end; ++y) {
        for (std::int64_t x = columns.begin; x < columns.end; ++x)
            addTo(sumAt(x, y), light, overlap(x, corner.x, far.x) * overlap(y, corner.y, far.y));
    }
}

/// Here y counts from the bottom.
inline Averager::Sum& Averager::sumAt(std::int64_t x, std::int64_t y) {
    const std::uint64_t column = x;
    const std::uint64_t row = y;
    const std::size_t index = row / tileSide * tilesAcross_ + column / tileSide;
    if (!tiles_[index]) openTile(static_cast<std::int64_t>(index));
    return (*tiles_[index])[row % tileSide * tileSide + column % tileSide];
}

void Averager::openTile(std::int64_t index) {
    tiles_[index] = std::make_unique<Tile>();
    Shell last = 0;
    for (const std::int64_t x : {index % tilesAcross_, index % tilesAcross_ + 1}) {
        for (const std::int64_t y : {index / tilesAcross_, index / tilesAcross_ + 1}) {
            const Coordinate row = up_.edgeCells[std::min(y * tileSide, up_.pixels)];
            last = std::max(
                last,
                board_.shellAt({across_.edgeCells[std::min(x * tileSide, across_.pixels)] - board_.shear(row), row}));
        }
    }
    openTiles_.emplace(last + (board_.hexagonal() ? 2 : 0), index);
}

void Averager::closeTilesBelow(Shell shell) {
    if (openTiles_.empty() || openTiles_.begin()->first >= shell) return;
    for (Line& line : lines_) flush(line);
    for (; !openTiles_.empty() && openTiles_.begin()->first < shell; openTiles_.erase(openTiles_.begin())) {
        const std::int64_t index = openTiles_.begin()->second;
        const std::unique_ptr<Tile> tile = std::move(tiles_[index]);
        const Point corner = tileSide * Point{index % tilesAcross_, index / tilesAcross_};
        for (std::int64_t y = 0; y < std::min(tileSide, up_.pixels - corner.y); ++y) {
            std::array<Light, tileSide> lights{};
            for (std::int64_t x = 0; x < tileSide; ++x) {
                for (std::size_t i = 0; i < Light().size(); ++i)
                    lights[x][i] = static_cast<float>((*tile)[y * tileSide + x][i]);
            }
            fromLight(std::span(lights).first(std::min(tileSide, across_.pixels - corner.x)),
                      &image_.at(corner.x, up_.pixels - 1 - corner.y - y));
        }
    }
}

Image Averager::finish() {
    for (Line& line : lines_) flush(line);
    closeTilesBelow(unbounded);
    return std::move(image_);
}

Image shrunk(const Raster& raster, std::int64_t factor) {
    Image image({raster.size.width / factor, raster.size.height / factor});
    std::vector<Light> sums(image.size.width);
    const float weight = 1 / static_cast<float>(factor * factor);
    forEachRow(raster, [&](std::int64_t y, std::span<const Colour> row) {
        for (std::int64_t x = 0; x < image.size.width; ++x) {
            for (const Colour colour : row.subspan(x * factor, factor)) addTo(sums[x], toLight(colour), weight);
        }
        if ((y + 1) % factor != 0) return;
        fromLight(sums, &image.at(0, y / factor));
        std::ranges::fill(sums, Light{});
    });
    return image;
}

}  // namespace whorl
