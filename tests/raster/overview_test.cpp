#include <fmt/format.h>

#include <cmath>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/sandbox.hpp"
#include "whorl/size.hpp"

using namespace whorl;
using namespace helpers;

namespace {

double linear(int level) {
    return level <= 10 ? level / 255.0 / 12.92 : std::pow((level / 255.0 + 0.055) / 1.055, 2.4);
}

/// Of green, over black.
double meanLight(const Png& png) {
    double sum = 0;
    for (const Colour colour : png.colours) sum += linear(colour.green) * colour.alpha / 255;
    return sum / static_cast<double>(png.colours.size());
}

/// How far green strays from the grey of a black and white checkerboard, leaving out a share of each side.
int strayFromGrey(const Png& png, double margin = 0) {
    const Size skipped{std::llround(margin * static_cast<double>(png.width)),
                       std::llround(margin * static_cast<double>(png.height))};
    int worst = 0;
    for (std::int64_t y = skipped.height; y < png.height - skipped.height; ++y) {
        for (std::int64_t x = skipped.width; x < png.width - skipped.width; ++x)
            worst = std::max(worst, std::abs(png.colour(x, y).green - 188));
    }
    return worst;
}

/// Whether a picture is a part of another, enlarged by a whole factor, from a pixel of the enlargement.
bool enlarges(const Png& large, const Png& small, int factor, Point from = {}) {
    for (std::int64_t y = 0; y < large.height; ++y) {
        for (std::int64_t x = 0; x < large.width; ++x) {
            const Colour wanted = small.colour((from.x + x) / factor, (from.y + y) / factor);
            if (large.colour(x, y) != wanted) return false;
        }
    }
    return true;
}

}  // namespace

TEST_CASE("overview: the mean light is that of the full picture") {
    const Sandbox box;
    for (const char* const options :
         {"--shells 300", "--cells 200001 --pieces knight,zebra,wazir --background none", "--board hilbert --cells 3e5",
          "--window=-20,-20,300,200 --board quadrant", "--board antidiagonal --shells 500 --colour-by turn",
          "--board hex --shells 300", "--preset A274641 --shells 130"}) {
        box.ok(fmt::format("whorl render {} -o full.png", options));
        for (const int fit : {150, 777}) {
            INFO(options << ", fit " << fit);
            box.ok(fmt::format("whorl render {} --fit {} -o small.png", options, fit));
            const Png small = box.png("small.png");
            CHECK(std::max(small.width, small.height) == fit);
            CHECK(std::abs(meanLight(small) - meanLight(box.png("full.png"))) < 0.004);
        }
    }
}

TEST_CASE("overview: a whole factor is exact, also when a shape crops the middle or a zoom magnifies it") {
    const Sandbox box;
    for (const char* const board : {"square", "antidiagonal"}) {
        box.ok(fmt::format(R"(r() {{ whorl render --board {} --window=0,0,100,100 "$@"; }}
            r -o full.png; r --fit 101 -o same.png; r --fit 303 -o thrice.png; r --fit 101x40 -o wide.png
            r --fit 101 --zoom 2 -o near.png)",
                           board));
        const Png full = box.png("full.png");
        CHECK(enlarges(box.png("same.png"), full, 1));
        CHECK(enlarges(box.png("thrice.png"), full, 3));
        CHECK(enlarges(box.png("wide.png"), full, 1, {0, 30}));
        CHECK(enlarges(box.png("near.png"), full, 2, {51, 50}));
    }
}

TEST_CASE("overview: enlarging by another factor makes no beats") {
    const Sandbox box;
    for (const int fit : {205, 298, 410, 505, 620, 1300}) {
        box.ok(fmt::format("whorl render --pieces wazir --shells 100 --fit {} -o large.png", fit));
        const Png png = box.png("large.png");
        // The contrast, as the mean square under a bell a few cells wide, is the same all along a row.
        std::vector<double> contrasts;
        const int reach = fit / 20;
        for (int x = 2 * reach; x < fit - 2 * reach; ++x) {
            double sum = 0;
            for (int i = -reach; i <= reach; ++i) {
                sum += std::pow(linear(png.colour(x + i, fit / 2).green) - 0.5, 2) *
                       std::pow(std::cos(1.5708 * i / reach), 2) / reach;
            }
            contrasts.push_back(std::sqrt(sum));
        }
        INFO("fit " << fit);
        CHECK(std::ranges::max(contrasts) - std::ranges::min(contrasts) < 0.02);
    }
}

TEST_CASE("overview: a checkerboard is an even grey in every kind of picture") {
    const Sandbox box;
    box.ok(R"(game='--pieces wazir --shells 700'
        whorl render $game --fit 1300 -o fit.png; whorl render $game --tiles -o z.dzi
        whorl diagram $game --labels none -o diagram.png
        whorl diagram --pieces wazir --shells 2100 --labels none -o large.png
        whorl animate $game --motion zoom --length 0.1 --size 333 --frames frames)");
    for (const char* const name :
         {"fit.png", "frames/frame-0002.png", "z_files/10/0_0.png", "z_files/10/1_1.png", "z_files/7/0_0.png"})
        CHECK(strayFromGrey(box.png(name)) <= 1);
    for (const char* const name : {"diagram.png", "large.png"}) CHECK(strayFromGrey(box.png(name), 0.15) <= 1);
}

TEST_CASE("overview: a page embeds the exact cells") {
    const Sandbox box;
    if (!box.has("pdfimages")) return;
    box.ok(R"(whorl render --shells 700 -o full.png; whorl diagram --shells 700 --labels none -o page.pdf
        pdfimages -png page.pdf held)");
    const Png held = box.png("held-000.png");
    REQUIRE(held.width % 1401 == 0);
    CHECK(enlarges(held, box.png("full.png"), static_cast<int>(held.width / 1401)));
}

TEST_CASE("overview: an SVG with a large image opens, and shows no seam") {
    const Sandbox box;
    if (!box.has("rsvg-convert")) return;
    box.ok(
        R"(whorl diagram --pieces knight --colours '#00bc00' --background '#00bc00' --cells 1e6 --labels none -o a.svg
        rsvg-convert -w 777 a.svg -o a.png)");
    CHECK(std::stoi(box.ok("grep -c '<image' a.svg")) > 1);
    CHECK(strayFromGrey(box.png("a.png"), 0.15) == 0);
    // Browsers halve the images again and again.
    box.ok(R"(grep -o '<image[^>]*height="[0-9]*"' a.svg | grep -oE '(width|height)="[0-9]+' | cut -d'"' -f2 |
        awk '$1 % 32 { odd = 1 } END { exit odd || NR < 4 }')");
}

TEST_CASE("tiles: the deepest level is the full picture, and the others are its overviews") {
    const Sandbox box;
    box.ok(R"(r() { whorl render --pieces knight,zebra --window=-600,-600,599,599 "$@"; }
        r -o full.png; r --tiles -o z.dzi; r --fit 600 -o 10.png; r --fit 150 -o 8.png)");
    const Png full = box.png("full.png");
    CHECK(holds(box.read("z.dzi"), R"(Width="1200" Height="1200")"));
    for (const auto& [level, name] : {std::pair{11, "full.png"}, {10, "10.png"}, {8, "8.png"}}) {
        const Png whole = box.png(name);
        int worst = 0;
        for (std::int64_t top = 0; top < whole.height; top += 512) {
            for (std::int64_t left = 0; left < whole.width; left += 512) {
                const Png tile = box.png(fmt::format("z_files/{}/{}_{}.png", level, left / 512, top / 512));
                for (std::int64_t i = 0; i < std::ssize(tile.colours); ++i)
                    worst = std::max(
                        worst, distance(tile.colours[i], whole.colour(left + i % tile.width, top + i / tile.width)));
            }
        }
        CHECK(worst <= (level == 11 ? 0 : 1));
    }
}

TEST_CASE("tiles: a level of one colour keeps it") {
    const Sandbox box;
    box.ok("whorl render --window=0,0,599,599 --turns 0 --background '#00bc00' --tiles -o z.dzi");
    for (const char* const name : {"z_files/9/0_0.png", "z_files/2/0_0.png"}) CHECK(strayFromGrey(box.png(name)) == 0);
}

TEST_CASE("tiles: the files are those of libvips") {
    const Sandbox box;
    if (!box.has("vips")) return;
    box.ok(R"(whorl render --cells 1.3e6 -o full.png; whorl render --cells 1.3e6 --tiles -o z.dzi
        vips dzsave full.png theirs --tile-size 512 --overlap 0 --suffix .png)");
    CHECK(box.ok("cd z_files; ls [0-9]*/*") == box.ok("cd theirs_files; ls [0-9]*/*"));
}

TEST_CASE("tiles: what whorl did not make is not replaced") {
    const Sandbox box;
    box.ok(
        "mkdir mine_files; echo mine > mine_files/notes; echo mine > page.html; for n in 400 20; do whorl render "
        "--shells $n --tiles -o z.dzi; done");
    CHECK_FALSE(std::filesystem::exists(box.path("z_files/10")));
    box.ok("whorl render --tiles -o mine.dzi");
    box.refused("whorl render --tiles -o page.dzi", 1, "in the way");
    CHECK(box.read("mine_files/notes") + box.read("page.html") == "mine\nmine\n");
}
