#include <fmt/format.h>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/oeis.hpp"
#include "query/options/catalogue.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("terms: every sequence in the table starts as published") {
    const Sandbox box;
    const std::map<std::string, std::size_t> searched{{"A379759", 9}, {"A379766", 9}, {"A278830", 5}, {"A048987", 6}};
    const std::map<std::string, std::vector<std::string>> lines = published("oeis-terms.txt");
    REQUIRE(lines.size() == sequences().size());
    for (const auto& [name, words] : lines) {
        std::vector<std::string> terms = split(words.at(2), ',');
        if (searched.contains(name)) terms.resize(searched.at(name));
        std::string expected;
        for (std::size_t i = 0; i < terms.size(); ++i)
            expected += fmt::format("{} {}\n", std::stoi(words.at(1)) + i, terms[i]);
        CHECK(box.ok(fmt::format("whorl terms {} --count {}", name, terms.size())) == expected);
    }
}

TEST_CASE("terms: whole b-files have the published checksums") {
    const Sandbox box;
    if (!box.has("sha256sum")) return;
    for (const auto& [name, words] : published("oeis-checksums.txt")) {
        CHECK(box.ok(fmt::format("whorl terms {} --count {} | sha256sum", name, words.at(1))).substr(0, 64) ==
              words.at(2));
    }
}

TEST_CASE("terms: long output is numbered without a gap, on one thread or two") {
    const Sandbox box;
    box.ok("whorl terms A392177 --count 1.2e6 --threads 2 -o b.txt");
    std::string expected;
    std::int64_t index = 0;
    terms(Simulation(), {}, 1'200'000, [&](std::span<const std::int64_t> batch) {
        for (const std::int64_t term : batch) expected += fmt::format("{} {}\n", ++index, term);
        return true;
    });
    CHECK((box.read("b.txt") == expected));
    box.ok("whorl terms A392177 --count 1.2e6 --threads 1 | cmp - b.txt");
}

TEST_CASE("terms: the order of play matches the reference, with nobody retired") {
    Dice dice(21);
    for (const BoardKind board : allBoards) {
        const TwinGame twin = randomGame(dice, {.board = board});
        INFO(twin.description);
        const std::vector<Cell> expected = reference::play(twin.literal, 3000);
        std::vector<Cell> moves;
        terms(Simulation(twin.game), {Reading::moves}, std::ssize(expected), [&](std::span<const std::int64_t> batch) {
            moves.insert(moves.end(), batch.begin(), batch.end());
            return true;
        });
        CHECK((moves == expected));
    }
}

TEST_CASE("terms: a contributor's view of a new and of a known sequence") {
    const Sandbox box;
    const Outcome known = box.run("whorl terms --pieces '1:2, Knight' --player 2 --data");
    CHECK(known.out.starts_with("1,3,4,6,10,12,24,"));
    CHECK(holds(known.err, "A392178"));
    CHECK(holds(box.run("whorl terms --pieces queen --rule mex --value 1").err, "A275116"));
    CHECK(holds(box.run("whorl terms --pieces queen --board antidiagonal --number-from 1").err, "A275898"));
    CHECK(box.ok("whorl terms A275116 --from 9 --count 2") == "9 135\n10 179\n");
    CHECK(box.run("whorl terms --pieces knight,zebra").err.empty());
    CHECK(box.ok("whorl terms --reading owner --offset=-1 --count 3") == "-1 1\n0 2\n1 1\n");
    CHECK(box.ok("whorl terms --board hilbert --reading shell-count --count 3 --data") == "1,1,4\n");
}

TEST_CASE("terms: a closed pipe ends it quietly, and a fruitless search says so") {
    const Sandbox box;
    const Outcome piped = box.run("whorl terms A392177 --count 1e12 | head -n 1");
    CHECK((piped.status == 0 && piped.out == "1 0\n" && piped.err.empty()));
    box.refused("whorl terms --attacks 00,00 --reading empty", 1, "no more terms");
    box.refused("whorl terms --rule mex --value 0 --values-from 1", 2, "from 1");
    box.refused("whorl terms --value 1", 2, "only the mex rule");
    box.refused("whorl terms A000045", 2, "A392177");
    box.refused("whorl terms --pieces king,king,king --reading difference", 2, "two players");
    box.refused("whorl terms --player 3", 2, "no player 3");
}
