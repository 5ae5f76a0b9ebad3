#include <fmt/format.h>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"

using namespace helpers;

TEST_CASE("prove: the theorem, its certificate, and a plain no") {
    const Sandbox box;
    if (!box.has("jq")) return;
    CHECK(box.ok("whorl prove --json | jq -c '[.proved, .from_shell, .period, .shares]'") ==
          "[true,4111,2,[\"1/2\",\"1/2\"]]\n");
    CHECK(holds(box.ok("whorl prove --pieces wazir,dabbaba -o c.json && whorl-check c.json"), "3/7"));
    const Outcome early = box.run("whorl prove --shells 3000 -o no.json");
    CHECK((early.status == 1 && holds(early.out, "from shell 1216")));
    for (const char* const game : {"--pieces rook", "--rule mex", "--board hilbert", "--spirals east,west"}) {
        const Outcome outcome = box.run(fmt::format("whorl prove {} --json", game));
        CHECK((outcome.status == 1 && holds(outcome.out, "\"proved\":false") && holds(outcome.err, "not covered")));
    }
    CHECK(box.files() == std::vector<std::string>{"c.json"});
}

TEST_CASE("cell: by number or by point, from 0 or from 1") {
    const Sandbox box;
    if (!box.has("jq")) return;
    const auto cell = [&](const std::string& arguments) {
        return box.ok("whorl cell --json " + arguments + " | jq -c '[.number, .x, .y, .shell, .owner]'");
    };
    CHECK(cell("4") == "[4,-1,1,1,2]\n");
    CHECK(cell("-1,1 --number-from 1") == "[5,-1,1,1,2]\n");
    CHECK(cell("1 --number-from 1 --put 1:2") == "[1,0,0,0,2]\n");
    CHECK(holds(box.ok("whorl cell 7"), "Black was kept off by"));
    CHECK(holds(box.ok("whorl cell 10^18"), "(-500000000, 500000000)"));
    box.refused("whorl cell 0 --number-from 1", 2, "before the first cell");
    box.refused("whorl cell -1,0 --board quadrant", 2, "off this board");
    box.refused("whorl cell 1e18 --no-skip", 2, "10^15");
}

TEST_CASE("terms: a later start, and cells numbered from 1") {
    const Sandbox box;
    CHECK(box.ok("whorl terms A392177 --from 5 --count 2") == "5 11\n6 15\n");
    CHECK(box.ok("whorl terms --number-from 1 --count 2") == "1 1\n2 3\n");
    CHECK(box.ok("whorl terms --number-from 1 --reading signed-cells --from 2 --count 2") == "2 -2\n3 3\n");
    box.refused("whorl terms A392177 --number-from 1", 2, "numbering");
    box.refused("whorl terms A392177 --from 0", 2, "index 1");
}

TEST_CASE("data: the indices as CSV and as NumPy reads them") {
    const Sandbox box;
    box.ok("whorl render --cells 6 -o a.csv; whorl render --cells 6 -o a.npy; whorl render --cells 6 -o a.png");
    CHECK(box.read("a.csv") == "2,2,1\n1,1,2\n");
    CHECK(holds(box.run("whorl info a.png").err, "x = -1, y = 1 (cell 4)"));
    box.refused("whorl render --fit 100 -o b.npy", 2, ".png");
    if (!box.has("/usr/bin/python3")) return;
    box.ok(
        "whorl render --rule mex --pieces queen --shells 150 -o q.npy; whorl render --rule mex --pieces queen --shells "
        "150 -o q.csv");
    CHECK(box.ok("/usr/bin/python3 -c \"from numpy import *; q = load('q.npy'); "
                 "print(load('a.npy').tolist(), q.dtype, (q == loadtxt('q.csv', delimiter=',')).all())\"") ==
          "[[2, 2, 1], [1, 1, 2]] uint16 True\n");
}

TEST_CASE("overviews: skipping, and stretches side by side, give the pixels of plain play") {
    const Sandbox box;
    for (const char* const game :
         {"--cells 1e9 --fit 150", "--pieces wazir,dabbaba,wazir --teams 1,2,1 --cells 3e8 --fit 200",
          "--board hex --pieces wazir,wazir --cells 2e8 --fit 100x60",
          "--board quadrant --pieces knight --cells 2e8 --fit 90",
          "--board antidiagonal --pieces ferz,wazir --window=3000,0,9000,8000 --fit 120"}) {
        INFO(game);
        box.ok(fmt::format("whorl render {0} -o a.png; whorl render {0} --no-skip -o b.png", game));
        const Png a = box.png("a.png");
        const Png b = box.png("b.png");
        int worst = 0;
        for (std::size_t i = 0; i < a.colours.size(); ++i) {
            const int opacities = std::abs(a.colours[i].alpha - b.colours.at(i).alpha);
            worst = std::max(worst, a.colours[i].alpha < 128 ? opacities : distance(a.colours[i], b.colours[i]));
        }
        CHECK(worst <= 2);
    }
    box.ok(
        "draw() { whorl render --pieces knight,zebra --cells 3e8 --fit 300 --threads 2 --keep z -o $1; }; draw a.png; "
        "draw b.png; cmp a.png b.png");
}

TEST_CASE("keep: a killed run or a full disk leaves a file that still serves") {
    const Sandbox box;
    const std::string stats = "whorl stats --pieces knight,zebra --cells 3e8";
    const std::string expected = box.ok(stats);
    box.run(
        "whorl stats --pieces knight,zebra --cells 1e13 --keep killed & while [ $(cat killed | wc -c) -lt 20000 ]; do "
        "sleep 0.01; done; kill -9 $!; wait");
    CHECK(box.ok(stats + " --keep killed") == expected);
    box.refused("ulimit -f 20; " + stats + " --keep full", 1, "cannot write");
    CHECK(box.ok(stats + " --keep full") == expected);
    const std::string before = box.read("full");
    box.refused("whorl stats --keep full", 1, "another game");
    box.refused(stats + " --keep full -o full", 2, "");
    CHECK(box.read("full") == before);
    box.refused("whorl render --pieces nobody --keep new", 2, "nobody");
    box.ok(
        "for i in 1 2; do whorl plate --panel 'pieces=king,king' --panel 'pieces=rook' --keep both -o $i.pdf; done; "
        "cmp 1.pdf 2.pdf; test ! -e new");
}
