#include <fmt/format.h>

#include "core/support/text.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "whorl/geometry.hpp"

using namespace whorl;
using namespace helpers;

namespace {

/// The dark pixels of one cell, in a diagram of shells 0 to 2 with 60 pixels to a cell.
int darkPixels(const Png& png, Point cell) {
    int count = 0;
    for (int y = 6; y < 54; ++y) {
        for (int x = 6; x < 54; ++x)
            count += png.colour(1 + 60 * (cell.x + 2) + x, 1 + 60 * (2 - cell.y) + y).red < 128 ? 1 : 0;
    }
    return count;
}

Png drawn(const Sandbox& box, const std::string& options) {
    box.ok("whorl diagram --shells 2 --labels none --no-legend --width 302pt --dpi 72 -o d.png " + options);
    return box.png("d.png");
}

}  // namespace

TEST_CASE("open rules: diagrams tell apart kinds of piece, put pieces and holes") {
    const Sandbox box;
    for (const std::string style : {"--style sloane", "--style filled"}) {
        INFO(style);
        // Black's knight, camel and ferz take cells 0, 1 and 2.
        const Png png = drawn(box, style + " --pieces knight,camel,ferz,wazir --teams 1,1,1,2 --turns 3 --put=-2,-2:1");
        const int plain = darkPixels(png, {0, 0});
        std::vector<int> signs{darkPixels(png, {1, 0}), darkPixels(png, {-2, -2})};
        for (const int dark : signs) CHECK(dark < plain - 100);
        CHECK(signs[0] != signs[1]);
        const Png holed = drawn(box, style + " --turns 0 --hole 2,2");
        CHECK(darkPixels(holed, {2, 2}) > 40);
        CHECK(darkPixels(holed, {1, 2}) == 0);
    }
    CHECK(
        box.ok("whorl diagram --shells 1 --pieces knight,zebra,camel,2:1 --teams 1,2,1,1 --hole 5 --put 9:2 --turns 4 "
               "--number-from 1 -o t.txt; head -3 t.txt; grep -c = t.txt") ==
        "5#  4B  3B2\n6.  1B  2R\n7.  8.  9R*\n6\n");
}

TEST_CASE("open rules: the legend explains what a frame has room for") {
    const Sandbox box;
    if (!box.has("pdftotext")) return;
    const auto run = [&](int shells) {
        return box.run(
            fmt::format("whorl diagram --pieces knight,zebra,camel --teams 1,2,1 --hole 4 --put 9:1 "
                        "--shells {} --labels none -o d.pdf; pdftotext d.pdf -",
                        shells));
    };
    const Outcome small = run(3);
    const Outcome large = run(300);
    CHECK((holds(small.out, "Black's camel") && small.err.empty()));
    CHECK((!holds(large.out, "Black's camel") && holds(large.err, "too small")));
    for (const Outcome& outcome : {small, large}) CHECK((holds(outcome.out, "Hole") && holds(outcome.out, "turn 1")));
}

TEST_CASE("open rules: the path follows each player's own spiral") {
    const Sandbox box;
    const Png png = drawn(box, "--spirals east,north-cw --turns 0 --style filled --path");
    // Each runs in its lane, 8 pixels off the centres. Only Red steps north from cell 0, and only Black east.
    CHECK(png.colour(151 + 8, 151 - 30) == palette()[2]);
    CHECK(png.colour(151 + 30, 151 - 8) == palette()[1]);
    CHECK(png.colour(151 - 8, 151 - 34) == palette()[0]);
}

TEST_CASE("open rules: marks are numbered as the labels are, and far labels are stacked") {
    const Sandbox box;
    box.ok("whorl diagram --shells 1 --number-from 1 --mark 9 -o d.pdf");
    box.refused("whorl diagram --shells 1 --number-from 1 --mark 10 -o d.pdf", 2, "mark at 10 lies outside");
    if (!box.has("pdftotext")) return;
    CHECK(holds(box.ok("whorl diagram --window=-500000000,500000000,-500000000,500000000 --number-from 1 --no-axes "
                       "-o d.pdf; pdftotext -raw d.pdf -"),
                "1000000\n000000\n000001"));
}
