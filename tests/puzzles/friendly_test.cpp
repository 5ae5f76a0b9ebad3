#include "puzzles/friendly/friendly.hpp"

#include <bit>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

namespace {

/// The fewest squares and the number of ways, from every colouring. No ways if there is no solution.
std::pair<int, int> bruteForce(int width, int height, int need) {
    std::vector<unsigned> neighbourhoods(static_cast<std::size_t>(width) * height);
    for (int a = 0; a < width * height; ++a) {
        for (int b = 0; b < width * height; ++b) {
            if (std::abs(a % width - b % width) <= 1 && std::abs(a / width - b / width) <= 1)
                neighbourhoods[a] |= 1U << b;
        }
    }
    std::pair<int, int> best{width * height + 1, 0};
    for (unsigned coloured = 0; coloured < 1U << width * height; ++coloured) {
        if (std::popcount(coloured) > best.first) continue;
        if (std::ranges::any_of(neighbourhoods,
                                [&](unsigned around) { return std::popcount(coloured & around) < need; }))
            continue;
        best = {std::popcount(coloured), std::popcount(coloured) == best.first ? best.second + 1 : 1};
    }
    return best;
}

std::int64_t formula(std::int64_t width, std::int64_t height) {
    if (std::min(width, height) == 1) return (2 * std::max(width, height) + 4) / 3;
    const std::int64_t a = (width + 2) / 3;
    const std::int64_t b = (height + 2) / 3;
    return 2 * a * b + (width % 3 == 0 && height % 3 == 0 ? std::min(a, b) : 0);
}

}  // namespace

TEST_CASE("friendly: the search agrees with brute force") {
    for (int width = 1; width <= 9; ++width) {
        for (int height = 1; width * height <= 18; ++height) {
            for (int need = 1; need <= 5; ++need) {
                INFO(width << " x " << height << ", need " << need);
                const auto [fewest, ways] = bruteForce(width, height, need);
                if (ways == 0) {
                    CHECK_THROWS(friendly::solve({{width, height}, need}, true, {}));
                    continue;
                }
                const friendly::Solution solution = friendly::solve({{width, height}, need}, true, {});
                CHECK(solution.colouring.count() == fewest);
                CHECK(solution.optimalColourings == std::to_string(ways));
            }
        }
    }
}

TEST_CASE("friendly: the search and the construction agree with the formula") {
    for (std::int64_t width = 1; width <= 40; ++width) {
        for (std::int64_t height = width == 1 ? 2 : 1; height <= 40; ++height) {
            INFO(width << " x " << height);
            CHECK(friendly::solve({{width, height}}, false, {}).colouring.count() == formula(width, height));
            CHECK(friendly::constructedCount({width, height}) == formula(width, height));
            if (width <= 10 && height <= (width <= 7 ? 40 : 12))
                CHECK(friendly::search({{width, height}}, false, {}).colouring.count() == formula(width, height));
        }
    }
}

TEST_CASE("friendly: the published numbers of solutions, and counts beyond 64 bits") {
    const std::vector<std::string> published{"6", "2", "1296", "371", "8"};
    for (int n = 2; n <= 6; ++n) CHECK(friendly::solve({{n, n}}, true, {}).optimalColourings == published[n - 2]);
    // A strip 2 wide is a strip 1 wide in which each coloured square may lie in either row.
    CHECK(friendly::solve({{300, 2}, 1}, true, {}).optimalColourings == "1267650600228229401496703205376");  // 2^100
}

TEST_CASE("friendly: on the command line") {
    const Sandbox box;
    if (!box.has("jq pdftotext")) return;
    CHECK(box.ok("whorl friendly 23 --json | jq -c '[.minimum, (.squares | unique | length)]'") == "[128,128]\n");
    CHECK(box.ok("whorl friendly 3X1 --count-solutions --json | jq -c '[.solutions, .squares]'") ==
          "[1,[[0,0],[1,0],[2,0]]]\n");
    CHECK(box.ok("whorl friendly 1000").starts_with("minimum: 223112\n"));
    const std::string proof = box.ok("whorl friendly 9x6 --proof -o p.pdf; pdftotext p.pdf -");
    CHECK((holds(proof, "6 disjoint neighbourhoods") && holds(proof, "2 strips")));
    box.refused("whorl friendly 1", 1, "no solution");
    box.refused("whorl friendly 1x9 --need 3", 1, "only 2 friends");
}
