// The manual's table of the pairs of leapers that settle.
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "proof/proving.hpp"

using namespace proving;

namespace {

const std::vector<std::string> leapers{"wazir", "ferz", "dabbaba", "knight", "alfil", "dromedary", "camel", "zebra"};

std::string manual() { return helpers::contentsOf(helpers::sourceFile("docs/proofs.md")); }

/// The manual's entry for a pair.
std::string entry(std::size_t first, std::size_t second) {
    const std::string text = manual();
    return split(text.substr(text.find(fmt::format("\n| {} |", leapers[first]))), '|').at(second + 2);
}

/// Runs the manual's command on some of the leapers, and compares what it prints with the table.
void checkCommand(const std::vector<std::size_t>& some) {
    const std::string text = manual();
    const std::size_t loop = text.find("for first in");
    std::vector<std::string> names;
    std::string expected;
    for (const std::size_t first : some) {
        expected += fmt::format("| {} |", names.emplace_back(leapers[first]));
        for (const std::size_t second : some) expected += fmt::format(" {} |", entry(first, second));
        expected += '\n';
    }
    CHECK(helpers::Sandbox().ok(fmt::format("set +o pipefail; pieces='{}'\n{}", joined(names, " "),
                                            text.substr(loop, text.find("```", loop) - loop))) == expected);
}

}  // namespace

TEST_CASE("proof: the pairs of leapers that settle") {
    int settled = 0;
    for (std::size_t first = 0; first < leapers.size(); ++first) {
        for (std::size_t second = 0; second < leapers.size(); ++second) {
            if (entry(first, second) == "–") continue;
            INFO(leapers[first] << ", " << leapers[second]);
            const Search search(gameOf(leapers[first] + ',' + leapers[second]), 50'000);
            REQUIRE(search.proved());
            const Theorem theorem = search.theorem();
            CHECK(fmt::format("{} ({})", theorem.fromShell, theorem.period) == entry(first, second));
            ++settled;
        }
    }
    CHECK(settled >= 49);
}

TEST_CASE("proof: the manual's command makes its table") { checkCommand({1, 3, 4, 6}); }

TEST_CASE("campaign: the manual's command makes all of its table", "[.campaign]") {
    checkCommand({0, 1, 2, 3, 4, 5, 6, 7});
}
