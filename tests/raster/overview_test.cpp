#include <fmt/format.h>

#include <cmath>
#include <set>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

namespace {

struct Area {
    double left;
    double top;
    double width;
    double height;
};

/// The mean of a part of a picture, by area and in linear light. Odd rows may be shifted, as hexagons are.
Colour literalMean(const Png& full, const Area& area, const std::function<double(std::int64_t row)>& shift = {}) {
    const auto linear = [](int level) {
        return level <= 10 ? level / 255.0 / 12.92 : std::pow((level / 255.0 + 0.055) / 1.055, 2.4);
    };
    const auto overlap = [](double cell, double from, double size) {
        return std::max(std::min(cell + 1, from + size) - std::max(cell, from), 0.0);
    };
    std::array<double, 4> sum{};
    for (std::int64_t y = std::max(std::llround(area.top) - 1, 0LL);
         y < std::min<std::int64_t>(std::llround(area.top + area.height) + 1, full.height); ++y) {
        for (std::int64_t x = std::max(std::llround(area.left) - 2, 0LL);
             x < std::min<std::int64_t>(std::llround(area.left + area.width) + 1, full.width); ++x) {
            const Colour colour = full.colour(x, y);
            const double weight = overlap(static_cast<double>(x) + (shift ? shift(y) : 0), area.left, area.width) *
                                  overlap(static_cast<double>(y), area.top, area.height) * colour.alpha / 255;
            sum = {sum[0] + weight * linear(colour.red), sum[1] + weight * linear(colour.green),
                   sum[2] + weight * linear(colour.blue), sum[3] + weight};
        }
    }
    const auto level = [&](double light) {
        light /= std::max(sum[3], 1e-12);
        return static_cast<std::uint8_t>(
            std::lround(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055)));
    };
    return {level(sum[0]), level(sum[1]), level(sum[2]),
            static_cast<std::uint8_t>(std::lround(255 * sum[3] / (area.width * area.height)))};
}

int worstPixel(const Png& small, const Png& full, const Area& shown,
               const std::function<double(std::int64_t)>& shift = {}) {
    const double width = shown.width / static_cast<double>(small.width);
    const double height = shown.height / static_cast<double>(small.height);
    int worst = 0;
    for (std::int64_t y = 0; y < small.height; ++y) {
        for (std::int64_t x = 0; x < small.width; ++x) {
            const Colour mean = literalMean(full,
                                            {shown.left + width * static_cast<double>(x),
                                             shown.top + height * static_cast<double>(y), width, height},
                                            shift);
            worst = std::max(worst, mean.alpha <= 1 ? std::abs(small.colour(x, y).alpha - mean.alpha)
                                                    : distance(mean, small.colour(x, y)));
        }
    }
    return worst;
}

Area wholeOf(const Png& png) { return {0, 0, static_cast<double>(png.width), static_cast<double>(png.height)}; }

}  // namespace

TEST_CASE("overview: each pixel is the literal mean of the full picture") {
    const Sandbox box;
    const std::vector<std::pair<Recipe, int>> cases{
        {{"render", {{"shells", "300"}}}, 37},
        {{"render", {{"cells", "360000"}, {"pieces", "knight,zebra"}}}, 100},
        {{"render", {{"cells", "200001"}, {"pieces", "knight,knight,knight,knight,knight"}, {"background", "none"}}},
         71},
        {{"render", {{"window", "-90,150,333,260"}, {"colour-by", "record"}}}, 45},
        {{"render", {{"cells", "300000"}, {"board", "hilbert"}}}, 83},
        {{"render", {{"window", "-20,-20,300,200"}, {"board", "quadrant"}}}, 250},
        {{"render", {{"shells", "130"}, {"preset", "A274641"}}}, 50},
        {{"render", {{"shells", "7"}}}, 100},
        {{"render", {{"shells", "200"}}}, 1},
    };
    for (auto [recipe, fit] : cases) {
        INFO("fit " << fit);
        draw(recipe, box.path("full.png"));
        const Png full = box.png("full.png");
        recipe.options.emplace("fit", std::to_string(fit));
        std::set<std::vector<int>> pictures;
        onEverySimdTarget([&, fitted = recipe] {
            draw(fitted, box.path("small.png"));
            std::vector<int> levels;
            for (const Colour colour : box.png("small.png").colours)
                levels.insert(levels.end(), {colour.red, colour.green, colour.blue, colour.alpha});
            pictures.insert(levels);
        });
        const Png small = box.png("small.png");
        CHECK(pictures.size() == 1);
        CHECK(std::max(small.width, small.height) == fit);
        CHECK(worstPixel(small, full, wholeOf(full)) <= 1);
    }
}

TEST_CASE("overview: a shape crops the middle, and a zoom magnifies it") {
    const Sandbox box;
    box.ok(
        "whorl render --shells 200 -o full.png; whorl render --shells 200 --fit 64x36 -o wide.png; whorl render "
        "--shells 200 --fit 50 --zoom 2.5 -o near.png");
    const Png wide = box.png("wide.png");
    REQUIRE((wide.width == 64 && wide.height == 36));
    CHECK(worstPixel(wide, box.png("full.png"), {0, 401 * 7.0 / 32, 401, 401 * 9.0 / 16}) <= 1);
    CHECK(worstPixel(box.png("near.png"), box.png("full.png"), {401 * 0.3, 401 * 0.3, 401 * 0.4, 401 * 0.4}) <= 1);
}

TEST_CASE("overview: hexagons keep their true proportions") {
    const Sandbox box;
    const double tips = 1.0 / 6;  // in rows, by which a hexagon is taller than its row
    for (const std::string game : {"", "--pieces knight,zebra,wazir --background none", "--rule mex"}) {
        box.ok(fmt::format("whorl render --board hex --shells 300 {} -o full.png", game));
        for (const int fit : {2, 13, 90, 290, 500}) {
            INFO(game << ", fit " << fit);
            box.ok(fmt::format("whorl render --board hex --shells 300 {} --fit {} -o small.png", game, fit));
            const Png small = box.png("small.png");
            REQUIRE(small.width == fit);
            REQUIRE(small.height == std::llround(fit * 0.8665));
            CHECK(worstPixel(small, box.png("full.png"), {0, -tips, 601, 601 + 2 * tips},
                             [](std::int64_t row) { return row % 2 == 0 ? 0 : 0.5; }) <= 1);
        }
    }
}

TEST_CASE("tiles: the deepest level is the full picture, and the others are its means") {
    const Sandbox box;
    if (!box.has("vips")) return;
    box.ok(
        "whorl render --pieces knight,zebra --cells 1.3e6 -o full.png; whorl render --pieces knight,zebra --cells "
        "1.3e6 --tiles -o z.dzi");
    const Png full = box.png("full.png");
    CHECK(holds(box.read("z.dzi"), fmt::format(R"(Width="{}" Height="{}")", full.width, full.height)));
    box.ok(fmt::format(
        R"sh(tiles=$(echo z_files/11/{{0,1,2}}_0.png z_files/11/{{0,1,2}}_1.png z_files/11/{{0,1,2}}_2.png)
             vips arrayjoin "$tiles" joined.v --across 3; vips crop joined.v deepest.png 0 0 {} {}
             vips dzsave full.png theirs --tile-size 512 --overlap 0 --suffix .png)sh",
        full.width, full.height));
    CHECK((box.png("deepest.png").colours == full.colours));
    CHECK(box.ok("cd z_files; ls [0-9]*/*") == box.ok("cd theirs_files; ls [0-9]*/*"));

    const Png level = box.png("z_files/8/0_0.png");
    int worst = 0;
    for (std::int64_t i = 0; i < level.width * level.height; ++i) {
        const auto [y, x] = std::div(i, level.width);
        const Colour mean = literalMean(full, {8.0 * static_cast<double>(x), 8.0 * static_cast<double>(y),
                                               static_cast<double>(std::min<std::int64_t>(8, full.width - 8 * x)),
                                               static_cast<double>(std::min<std::int64_t>(8, full.height - 8 * y))});
        if (mean.alpha > 0) worst = std::max(worst, distance(mean, level.colours[i]));
    }
    CHECK(worst <= 1);
}

TEST_CASE("tiles: what whorl did not make is not replaced") {
    const Sandbox box;
    box.ok(
        "mkdir mine_files; echo mine > mine_files/notes; echo mine > page.html; for n in 400 20; do whorl render "
        "--shells $n --tiles -o z.dzi; done");
    CHECK_FALSE(std::filesystem::exists(box.path("z_files/10")));
    box.refused("whorl render --tiles -o mine.dzi", 1, "in the way");
    box.refused("whorl render --tiles -o page.dzi", 1, "in the way");
    CHECK(box.read("mine_files/notes") + box.read("page.html") == "mine\nmine\n");
}
