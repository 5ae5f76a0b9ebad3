#include "jobs/survey/survey.hpp"

#include "core/support/text.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("survey: shards run by GNU parallel merge into the result of one run") {
    const Sandbox box;
    if (!box.has("parallel")) return;
    box.ok(R"(survey='whorl survey --pieces knight,zebra --all-attacks --cells 4e4 --top 3'; $survey -o whole
              parallel --will-cite $survey --shard {}/3 -o parts ::: 1 3)");
    box.refused("whorl survey --merge -o parts", 1, "only 43 of 64 games");
    box.ok(
        R"(whorl survey --pieces knight,zebra --all-attacks --cells 4e4 --shard 2/3 -o parts; whorl survey --merge --top 3 -o parts
              cmp whole/survey.csv parts/survey.csv; cmp whole/sheet-1.png parts/sheet-1.png)");
    CHECK(box.ok("tail -n +2 whole/survey.csv | cut -d'\"' -f2,4 | sort -u | grep -c .") == "64\n");
    CHECK(holds(box.read("whole/survey.csv"), R"("zebra,knight","01, 10")"));
}

TEST_CASE("survey: it resumes from a log that was cut short") {
    const Sandbox box;
    const std::string survey = "whorl survey --pieces knight,zebra,camel --cells 4e4 --top 0 -o s";
    box.ok(survey);
    const std::string whole = box.read("s/survey.csv");
    const std::vector<std::string> lines = split(box.read("s/shard-1-of-1.log"), '\n');
    box.write("s/shard-1-of-1.log", joined({lines[0], lines[1], lines[2], lines[3].substr(0, 3)}, "\n"));
    box.refused("whorl survey --merge -o s", 1, "stops within a line");
    box.ok(survey);
    CHECK(box.read("s/survey.csv") == whole);
    box.write("s/shard-1-of-1.log", joined({lines[0], "4 9999 -1 0", ""}, "\n"));
    box.ok(survey);
    CHECK(holds(box.read("s/survey.csv"), R"(1,"zebra,zebra","",9.999)"));  // so a game in the log is not played again
    box.refused("whorl survey --pieces knight -o s", 2, "another survey");
}

TEST_CASE("survey: regions score above both noise and plain fields") {
    const auto interest = [](const Game& game) { return visualInterest(simulate(game, Frame::cells(1'000'000))); };
    const double regions = interest({.pieces = std::vector(3, piece("knight"))});
    CHECK(regions > 2 * interest({.board = BoardKind::hilbert}));
    CHECK(interest({.pieces = {piece("wazir")}}) == 0);
}

TEST_CASE("survey: a log that an editor has saved gives the same result") {
    const Sandbox box;
    box.ok(R"(survey='whorl survey --pieces knight,zebra --cells 4e4 --top 0'; $survey -o s; mkdir t
              (printf '\357\273\277'; sed 's/$/ \r\n/' s/*.log; echo) > t/shard-1-of-1.log
              whorl survey --merge --top 0 -o t; cmp s/survey.csv t/survey.csv; $survey -o t; cmp s/survey.csv t/survey.csv)");
}
