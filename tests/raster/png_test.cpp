#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/board/board.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/oeis.hpp"
#include "raster/grid_raster.hpp"
#include "system/deflate.hpp"

using namespace whorl;
using namespace helpers;

namespace {

std::int64_t wrongPixels(const Png& png, const ColourGrid& grid, BoardKind board, std::int64_t scale) {
    const Window bounds = grid.bounds();
    REQUIRE((png.width == bounds.width() * scale && png.height == bounds.height() * scale));
    std::int64_t wrong = 0;
    for (std::int64_t row = 0; row < png.height; ++row) {
        const Coordinate y = bounds.top - row / scale;
        for (std::int64_t x = 0; x < png.width; ++x) {
            const std::optional<int> index = grid.at({bounds.left + x / scale - boardOf(board).shear(y), y});
            if (png.index(x, row) != index.value_or(grid.indices()) || png.colour(x, row).alpha != (index ? 255 : 0))
                ++wrong;
        }
    }
    return wrong;
}

}  // namespace

TEST_CASE("png: the picture gives the published terms") {
    const Sandbox box;
    box.ok("whorl render --shells 100 -o knights.png");
    const Png png = box.png("knights.png");
    std::array<std::vector<std::int64_t>, 3> cells;
    std::vector<std::int64_t> blackByShell(101);
    for (Cell cell = 0; cell < png.width * png.height; ++cell) {
        const Point point = reference::pointOf(BoardKind::square, cell);
        const int owner = png.index(100 + point.x, 100 - point.y);
        cells.at(owner).push_back(cell);
        if (owner == 1) ++blackByShell[std::max(std::abs(point.x), std::abs(point.y))];
    }
    for (auto [name, found] :
         {std::pair{"A392179", cells[0]}, {"A392177", cells[1]}, {"A392178", cells[2]}, {"A395358", blackByShell}}) {
        found.resize(publishedTerms(name).size());
        CHECK(found == publishedTerms(name));
    }
    CHECK((png.colour(100, 100) == Colour{0, 0, 0} && png.colour(101, 100).red > 200 &&
           png.colour(100, 101) == Colour{255, 255, 255}));
}

TEST_CASE("png: every depth, board and scale decodes to the grid") {
    const Sandbox box;
    Dice dice(41);
    for (const auto& [players, depth] : {std::pair{1, 1}, {2, 2}, {3, 2}, {4, 4}, {15, 4}, {16, 8}, {64, 8}}) {
        Game game{.pieces = std::vector(players, piece("knight"))};
        onEverySimdTarget([&, smallest = depth] {
            const int side = dice.between(1, 300);
            game.board = BoardKind::square;
            writePng(Simulation(game).grid(Frame::cells(Cell{side} * side)), palette(), box.path("whole.png"));
            CHECK(box.png("whole.png").depth == smallest);

            game.board = allBoards.at(dice.between(0, 3));
            const std::int64_t scale = game.board == BoardKind::hex ? 1 : dice.between(1, 11);
            const ColourGrid grid = Simulation(game).grid(Frame::cells(dice.between(1, 400'000) / (scale * scale) + 1));
            writePng(grid, palette(), box.path("part.png"),
                     {.scale = scale, .compression = dice.oneIn(4) ? Compression::best : Compression::fast});
            CHECK(wrongPixels(box.png("part.png"), grid, game.board, scale) == 0);
        });
    }
}

TEST_CASE("png: every depth and kind passes pngcheck") {
    const Sandbox box;
    if (!box.has("pngcheck")) return;
    for (const int players : {1, 2, 4, 16}) {
        const Game game{.pieces = std::vector(players, piece("knight"))};
        writePng(Simulation(game).grid(Frame::shells(150)), palette(), box.path("whole.png"));
        writePng(Simulation(game).grid(Frame::cells(9999)), palette(), box.path("part.png"),
                 {.scale = 3, .compression = Compression::best});
        box.ok("pngcheck whole.png part.png");
    }
    box.ok("whorl render --fit 99 -o a.png; whorl render --board hex --fit 99 -o b.png; pngcheck a.png b.png");
}

TEST_CASE("png: many bands give the same bytes on any number of threads") {
    const Sandbox box;
    for (const char* const options :
         {"--shells 1500", "--shells 600 --fit 700 --outline-every 50", "--board hex --shells 900"}) {
        box.ok(
            fmt::format("for n in 1 2 7; do whorl render --pieces knight,zebra {} --threads $n -o $n.png; done; cmp "
                        "1.png 2.png; cmp 1.png 7.png",
                        options));
    }
    const Game game{.pieces = {piece("knight"), piece("zebra")}, .board = BoardKind::hex};
    CHECK(wrongPixels(box.png("7.png"), Simulation(game).grid(Frame::shells(900)), BoardKind::hex, 1) == 0);
    box.ok("whorl render --shells 1500 -o fast.png; whorl render --shells 1500 --compress best -o best.png");
    CHECK(box.read("best.png").size() < box.read("fast.png").size());
    CHECK((box.png("best.png").indices == box.png("fast.png").indices));
}

TEST_CASE("png: scaled hexagons hold the pixels nearest their centres") {
    const Sandbox box;
    const ColourGrid grid = Simulation(Game{.board = BoardKind::hex}).grid(Frame::shells(4));
    writePng(grid, palette(), box.path("hex.png"), {.scale = 20});
    const Png png = box.png("hex.png");
    const double top = 4 * std::sqrt(0.75) + std::sqrt(1.0 / 3);
    REQUIRE((png.width == 180 && png.height == static_cast<std::int64_t>(std::ceil(40 * top))));
    std::int64_t wrong = 0;
    for (std::int64_t i = 0; i < png.width * png.height; ++i) {
        const auto [row, column] = std::div(i, png.width);
        std::multimap<double, Cell> byDistance;
        for (Cell cell = 0; cell < 127; ++cell) {
            const Point point = reference::pointOf(BoardKind::hex, cell);
            byDistance.emplace(
                std::hypot(
                    static_cast<double>(2 * point.x + point.y) / 2 + 4.5 - (static_cast<double>(column) + 0.5) / 20,
                    static_cast<double>(point.y) * std::sqrt(0.75) - top + (static_cast<double>(row) + 0.5) / 20),
                cell);
        }
        const bool tie = std::next(byDistance.begin())->first - byDistance.begin()->first < 0.001;
        if (!tie &&
            png.indices[i] != grid.at(reference::pointOf(BoardKind::hex, byDistance.begin()->second)).value_or(3))
            ++wrong;
    }
    CHECK(wrong == 0);
}

TEST_CASE("png: outlines lie over cells at scale 1, and between them where there is room") {
    const Sandbox box;
    box.ok(
        "whorl render --shells 6 -o bare.png; whorl render --shells 6 --outline-every 4 -o over.png; "
        "whorl render --shells 6 --outline-shells 2 --scale 16 --dpi 254 -o between.png");
    const Png bare = box.png("bare.png");
    const Png over = box.png("over.png");
    const Png between = box.png("between.png");
    std::int64_t wrong = 0;
    for (std::int64_t y = 0; y < between.height; ++y) {
        for (std::int64_t x = 0; x < between.width; ++x) {
            const int owner = bare.index(x / 16, y / 16);
            const std::int64_t halfPixelsOut = std::max(std::abs(2 * x - 207), std::abs(2 * y - 207));
            if (over.index(x / 16, y / 16) != (std::max(std::abs(x / 16 - 6), std::abs(y / 16 - 6)) == 4 ? 3 : owner))
                ++wrong;
            if (between.index(x, y) != (std::abs(halfPixelsOut - 80) == 1 ? 3 : owner)) ++wrong;
        }
    }
    CHECK(wrong == 0);
    CHECK(holds(box.read("between.png"), std::string("pHYs\0\0\x27\x10", 8)));  // 10,000 per metre
}

TEST_CASE("png: more than 256 mex values are written in true colour") {
    const Sandbox box;
    const ColourGrid grid = Simulation(Game{.pieces = {piece("queen")}, .rule = Rule::mex}).grid(Frame::shells(110));
    REQUIRE(grid.indices() > 256);
    writePng(grid, {{}, {0, 0, 0}, {255, 255, 255}}, box.path("mex.png"), {.scale = 2});
    const Png png = box.png("mex.png");
    int worst = 0;
    for (std::int64_t i = 0; i < png.width * png.height; ++i) {
        const int value = grid.at({i % png.width / 2 - 110, 110 - i / png.width / 2}).value_or(-1);
        worst = std::max(worst, std::abs(png.colours[i].green - value * 255 / (grid.indices() - 1)));
    }
    CHECK(worst <= 1);
}

TEST_CASE("png: the bytes do not depend on where in memory the compressor lies") {
    const ColourGrid grid = Simulation().grid(Frame::cells(1'000'000));
    const Raster raster = gridRaster(grid, colourTable(grid.storage().scheme, palette()), 1, {});
    std::set<std::string> streams;
    std::vector<std::unique_ptr<char[]>> spacers;  // never touched, so they cost only addresses
    for (int i = 0; i < 12'000; ++i) {
        spacers.push_back(std::make_unique_for_overwrite<char[]>(1 << 16));
        deflateRows(raster, Compression::fast, {.threads = 1}, [&](std::string_view bytes) { streams.emplace(bytes); });
    }
    CHECK(streams.size() == 1);
}
