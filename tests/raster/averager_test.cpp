#include "core/overview/averager.hpp"

#include <cmath>
#include <cstring>

#include "core/support/threads.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"

using namespace whorl;
using namespace helpers;

namespace {

using Pattern = std::function<int(Point)>;

constexpr std::array boards{BoardKind::square, BoardKind::quadrant, BoardKind::hilbert, BoardKind::hex,
                            BoardKind::antidiagonal};
const std::vector<Light> lights{Light{0, 0, 0, 1}, Light{1, 1, 1, 1}, Light{0.7F, 0, 0.1F, 1}, Light{},
                                Light{0.1F, 0.2F, 0.4F, 0.5F}};

struct Photo {
    explicit Photo(Size wanted) : size(wanted), pixels(size.width * size.height) {}

    TakePixels taker() {
        return [this](std::int64_t x, std::int64_t y, std::span<const Light> row) {
            std::ranges::copy(row, &pixels[y * size.width + x]);
        };
    }
    [[nodiscard]] Light at(std::int64_t x, std::int64_t y) const { return pixels.at(y * size.width + x); }

    Size size;
    std::vector<Light> pixels;
};

double levelOf(double light) {
    return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055);
}

double difference(Light a, Light b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2]), std::abs(a[3] - b[3])});
}

double difference(const Photo& a, const Photo& b) {
    double worst = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) worst = std::max(worst, difference(a.pixels[i], b.pixels[i]));
    return worst;
}

Segment segmentOf(const Board& board, Interval cells, const Pattern& pattern) {
    Segment segment{cells.begin, cells.size(), Planes(3, cells.size())};
    const std::vector<Point> points = pointsOf(board, cells);
    for (Cell i = 0; i < cells.size(); ++i) segment.values.put(i, pattern(points[i]));
    return segment;
}

std::vector<Segment> segmentsOf(const Region& region, const Pattern& pattern, Cell longest = unbounded) {
    std::vector<Segment> segments;
    for (Cell cell = 0; cell < region.end; cell = segments.back().end()) {
        const Cell end = std::min({segmentEnd(region.board(), cell), region.end, cell + longest});
        segments.push_back(segmentOf(region.board(), {cell, end}, pattern));
    }
    return segments;
}

void feed(Averager& averager, std::span<const Segment> segments) {
    if (segments.empty()) return;
    Averager::Feeder feeder(averager, segments.front().first);
    for (const Segment& segment : segments) feeder.add(segment);
    feeder.finish(segments.back().end());
}

Photo photoOf(const Region& region, const Viewport& viewport, std::span<const Segment> segments,
              std::span<const Light> palette = lights) {
    Photo photo(viewport.size);
    Averager averager(region, viewport, palette, photo.taker());
    feed(averager, segments);
    averager.finish();
    return photo;
}

/// Blotches of every value, with noise in them.
int blotches(Point point) {
    const std::uint64_t noise = (static_cast<std::uint64_t>(point.x) * 0x9E3779B97F4A7C15 ^
                                 static_cast<std::uint64_t>(point.y) * 0xC2B2AE3D27D4EB4F) *
                                    0xD6E8FEB86659FD93 >>
                                40;
    return static_cast<int>(noise % 3 == 0 ? noise / 3 % 5
                                           : floorMod(floorDiv(point.x, 97) + 2 * floorDiv(point.y, 61), 5));
}

/// A bell with the filter's spread, over every cell. It is for pixels three or more from the picture's edge.
Light bellMean(const Region& region, const Viewport& viewport, Spot pixel) {
    const Board& board = region.board();
    const Spot centre = viewport.fromPixels(pixel);
    const double reach = 3 / viewport.pixelsPerCell();
    Light sum{};
    float total = 0;
    const Interval rows = rowsIn(board, {0, centre.y - reach, 0, centre.y + reach});
    for (Coordinate y = rows.begin; y < rows.end; ++y) {
        for (Coordinate x = std::llround(centre.x - reach); x <= std::llround(centre.x + reach); ++x) {
            const Point point = region.pointAt(x, y);
            const Spot at = viewport.toPixels(centreOf(board, point));
            const float weight = std::exp(-(std::pow(at.x - pixel.x, 2) + std::pow(at.y - pixel.y, 2)) / 1.4);
            total += weight;
            if (region.contains(point)) sum += lights[blotches(point)] * weight;
        }
    }
    return sum / total;
}

}  // namespace

TEST_CASE("averager: pixels are bell-weighted means, by either method and on every processor") {
    std::vector<Light> many = lights;
    many.resize(100);
    for (const BoardKind board : boards) {
        const Region region(board, Frame::cells(300'001));
        const std::vector<Segment> segments = segmentsOf(region, blotches);
        for (const int fit : {9, 20, 45, 100, 400}) {
            INFO("board " << static_cast<int>(board) << ", fit " << fit);
            const Viewport viewport = Viewport::fitting(extentOf(region), fit);
            const Photo photo = photoOf(region, viewport, segments);
            double worst = 0;
            for (std::int64_t y = 3; y < photo.size.height - 3; y += 1 + fit / 8) {
                for (std::int64_t x = 3; x < photo.size.width - 3; x += 2 + fit / 8) {
                    const Spot pixel{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5};
                    worst = std::max(worst, difference(photo.at(x, y), bellMean(region, viewport, pixel)));
                }
            }
            CHECK(worst < 0.04);
            CHECK(difference(photo, photoOf(region, viewport, segments, many)) < 1e-4);
            if (board == BoardKind::square || board == BoardKind::hex)
                onEverySimdTarget([&] { CHECK(difference(photo, photoOf(region, viewport, segments)) == 0); });
        }
    }
}

TEST_CASE("averager: the widest knots agree with the sums of light") {
    const Region region(BoardKind::quadrant, Frame::window({0, 0, 8999, 8999}));
    std::vector<Segment> segments;
    for (const Shell shell : {100, 4001, 8990, 8999})
        segments.push_back(segmentOf(region.board(), {shell * shell, (shell + 1) * (shell + 1)}, blotches));
    std::vector<Light> many = lights;
    many.resize(100);
    for (const int fit : {30, 70, 140, 300}) {
        const Viewport viewport = Viewport::fitting(extentOf(region), fit);
        const Photo counted = photoOf(region, viewport, segments);
        onEverySimdTarget([&] { CHECK(difference(counted, photoOf(region, viewport, segments)) == 0); });
        CHECK(difference(counted, Photo(viewport.size)) > 5e-4);
        CHECK(difference(counted, photoOf(region, viewport, segments, many)) < 2e-6);
    }
}

TEST_CASE("averager: a texture finer than two pixels is flat, up to the edges") {
    Dice dice(7);
    for (int round = 0; round < 150; ++round) {
        const int period = dice.oneIn(2) ? dice.between(2, 5) : dice.between(2, 30);
        const int lit = dice.between(1, period - 1);
        const Point wave{dice.between(0, 1), dice.between(-1, 1)};
        const bool dots = wave == Point{};
        const Pattern pattern = [&](Point point) {
            return dots ? floorMod(point.x, period) < lit && floorMod(point.y, period) < lit
                        : floorMod(dot(wave, point), period) < lit;
        };
        const double cellsPerPixel = period * (0.505 + std::pow(dice.between(0, 100) / 100.0, 3) * 1.5);
        const int side = static_cast<int>(cellsPerPixel * 16) + dice.between(0, 9);
        const BoardKind board = boards.at(round % boards.size());
        const int from = boardOf(board).cornered() ? dice.between(0, 9) : -side / 2;
        const Region region(board, Frame::window({from, from, from + side, from + side}));
        const Viewport viewport = Viewport::fitting(extentOf(region), static_cast<int>(side / cellsPerPixel));
        const Photo photo = photoOf(region, viewport, segmentsOf(region, pattern));
        const double mean = levelOf(std::pow(static_cast<double>(lit) / period, dots ? 2 : 1));
        double worst = 0;
        double faintest = 1;
        for (const Light light : photo.pixels) {
            worst = std::max(worst, std::abs(levelOf(light[0] / light[3]) - mean));
            faintest = std::min<double>(faintest, light[3]);
        }
        INFO("round " << round << ": " << lit << " of " << period << ", wave " << wave.x << "," << wave.y << ", ratio "
                      << cellsPerPixel);
        CHECK(worst <= 3.5);
        CHECK(faintest * 255 > 250.5);
    }
}

TEST_CASE("averager: an edge rises from 10% to 90% within three pixels, in light and in levels") {
    for (const BoardKind board : boards) {
        const Region region(board, Frame::window({0, 0, 299, 299}));
        for (const int fit : {11, 21, 37, 63, 87, 88, 170, 299, 450}) {
            const Viewport viewport = Viewport::fitting(extentOf(region), fit);
            const Pattern halves = [&](Point point) { return region.board().doubledX(point) > 290 + fit % 20; };
            const Photo photo = photoOf(region, viewport, segmentsOf(region, halves));
            const auto reaches = [&](double share, bool inLevels) {
                const auto at = [&](std::int64_t x) {
                    const Light light = photo.at(x, photo.size.height / 3);
                    return inLevels ? levelOf(light[0] / light[3]) / 255 : light[0] / light[3];
                };
                const std::int64_t x =
                    firstWhere({0, photo.size.width}, [&](std::int64_t i) { return at(i) >= share; });
                return static_cast<double>(x) - (at(x) - share) / (at(x) - at(x - 1));
            };
            INFO("board " << static_cast<int>(board) << ", fit " << fit);
            for (const bool inLevels : {false, true}) CHECK(reaches(0.9, inLevels) - reaches(0.1, inLevels) <= 3);
        }
    }
}

TEST_CASE("averager: a single pixel is the plain mean") {
    const Region region(BoardKind::square, Frame::shells(200));
    const Pattern rim = [](Point point) { return point.x > 150; };
    const Light light = photoOf(region, Viewport::fitting(extentOf(region), 1), segmentsOf(region, rim)).at(0, 0);
    CHECK(difference(light, lights[0] + Light{1, 1, 1, 0} * (50.0F / 401)) < 0.002);
}

TEST_CASE("averager: the pixels do not depend on the stretches, their order or the threads") {
    Dice dice(11);
    for (const BoardKind board : boards) {
        const Region region(board, Frame::cells(600'000));
        const std::vector<Segment> segments = segmentsOf(region, blotches, boardOf(board).straight() ? 999 : 4096);
        for (const int fit : {30, 150, 500}) {
            const Viewport viewport = Viewport::fitting(extentOf(region), fit);
            std::vector<std::span<const Segment>> stretches;
            for (std::span<const Segment> rest = segments; !rest.empty();) {
                const std::size_t size = std::min<std::size_t>(dice.between(1, dice.oneIn(4) ? 300 : 9), rest.size());
                stretches.insert(stretches.begin() + dice.between(0, static_cast<int>(stretches.size())),
                                 rest.first(size));
                rest = rest.subspan(size);
            }
            Photo photo(viewport.size);
            Averager averager(region, viewport, lights, photo.taker());
            parallelFor(std::ssize(stretches), 3, [&](std::int64_t i, int) { feed(averager, stretches[i]); });
            // Nothing is left for the end, so memory is freed along the way.
            CHECK(difference(photo, photoOf(region, viewport, segments)) == 0);
        }
    }
}

TEST_CASE("averager: neighbouring viewports join, even at shell 700,000,000") {
    constexpr Coordinate far = 700'000'000;
    Region region(BoardKind::square, Frame::shells(1));
    region.bounds = {-far - 999, -far - 999, far + 999, far + 999};
    region.doubledX = doubledXOf(region.board(), region.bounds);
    region.end = region.board().firstCell(far + 1000);
    const auto view = [&](double left, std::int64_t pixels, Coordinate origin) {
        const double x = static_cast<double>(origin) + left;
        const Viewport viewport{{x, 0, x + 3.75 * static_cast<double>(pixels), 75}, {pixels, 20}};
        Photo photo(viewport.size);
        Averager averager(region, viewport, lights, photo.taker());
        const Window window = averager.needed().bounds;
        CHECK(window.width() < 4 * (pixels + 8));
        Averager::Feeder feeder(averager, region.board().firstCell(window.left));
        for (Coordinate shell = window.left; shell <= window.right; ++shell) {
            const Cell first = region.board().cellAt({shell, window.bottom});
            feeder.add(segmentOf(region.board(), {first, first + window.height()}, [&](Point point) {
                return blotches(point - Point{origin, 0});
            }));
        }
        feeder.finish(averager.needed().end);
        averager.finish();
        return photo;
    };
    const Photo whole = view(0, 140, far);
    CHECK(difference(whole, view(0, 140, 1000)) < 1e-5);
    const std::array halves{view(0, 70, far), view(262.5, 70, far)};
    double worst = 0;
    for (std::int64_t i = 0; i < std::ssize(whole.pixels); ++i)
        worst = std::max(worst, difference(whole.pixels[i], halves.at(i % 140 / 70).at(i % 70, i / 140)));
    CHECK(worst < 1e-5);
}
