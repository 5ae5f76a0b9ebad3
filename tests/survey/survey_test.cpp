#include "batch/survey/survey.hpp"

#include <fmt/format.h>

#include <set>

#include "batch/survey/game_list.hpp"
#include "batch/survey/log.hpp"
#include "core/support/text.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "query/options/recipe_text.hpp"
#include "whorl/simulation.hpp"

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
    box.write("s/shard-1-of-1.log", joined({lines[0], "4 9999 -1 0 -1", ""}, "\n"));
    box.ok(survey);
    CHECK(holds(box.read("s/survey.csv"), R"(1,"zebra,zebra","",9.999)"));  // so a game in the log is not played again
    box.refused("whorl survey --pieces knight -o s", 2, "another survey");
}

TEST_CASE("survey: a log that an editor has saved gives the same result") {
    const Sandbox box;
    box.ok(R"(survey='whorl survey --pieces knight,zebra --cells 4e4 --top 0'; $survey -o s; mkdir t
              (printf '\357\273\277'; sed 's/$/ \r\n/' s/*.log; echo) > t/shard-1-of-1.log
              whorl survey --merge --top 0 -o t; cmp s/survey.csv t/survey.csv; $survey -o t; cmp s/survey.csv t/survey.csv)");
}

TEST_CASE("survey: it says of settling just what the prover does") {
    const Sandbox box;
    const Survey survey{.pieces = pieces("knight,antelope,zebra,ferz")};
    playShard(survey, {}, box.path("s"), {});
    int settled = 0;
    int ending = 0;
    for (const Finding& finding : SurveyLog::read(box.path("s/shard-1-of-1.log")).findings) {
        const Verdict verdict = Simulation(survey.game(finding.game)).prove(Frame::cells(survey.cells));
        CHECK(finding.settlesAt == (verdict.theorem ? verdict.theorem->fromShell : -1));
        CHECK(finding.period == (verdict.theorem ? verdict.theorem->period : 0));
        const bool ends = !verdict.interludes.empty() && verdict.interludes.back().firstChange &&
                          verdict.interludes.back().through >= verdict.searchedThrough;
        CHECK(finding.lastsUntil == (ends ? verdict.interludes.back().through : -1));
        settled += verdict.theorem ? 1 : 0;
        ending += ends ? 1 : 0;
    }
    CHECK(settled > 2);
    CHECK(ending > 0);
}

TEST_CASE("survey: the games of logs of format 1 are played again, once, and the old lines stay") {
    const Sandbox box;
    const std::string survey = "whorl survey --pieces knight,antelope,ferz --cells 25e4 --top 0";
    box.ok(fmt::format("{} -o new; for to in merged resumed part; do cp -r '{}' $to; done", survey,
                       sourceFile("tests/survey/format-1").string()));
    const std::string old = box.read("merged/shard-1-of-2.log");
    CHECK(holds(box.run("whorl survey --merge --top 0 --force -o merged").err, "played again"));
    CHECK(box.read("merged/survey.csv") == box.read("new/survey.csv"));
    CHECK(box.read("merged/shard-1-of-2.log").starts_with(old));
    CHECK(box.run("whorl survey --merge --top 0 -o merged").err.empty());

    box.ok(survey + " --shard 2/2 -o resumed; whorl survey --merge --top 0 --force -o resumed");
    CHECK(box.read("resumed/survey.csv") == box.read("new/survey.csv"));
    box.refused("rm part/shard-2-of-2.log; whorl survey --merge -o part", 1, "only 5 of 9 games");
}

TEST_CASE("survey: a sample has no game twice, and is even") {
    const auto gamesOf = [](const Survey& survey) {
        std::set<std::string> games;
        for (std::int64_t i = 0; i < survey.games(); ++i) games.insert(encodeRecipe(gameRecipe(survey.game(i))));
        return games;
    };
    Survey survey{.pieces = pieces("knight,zebra,camel"), .allAttacks = true};
    const std::set<std::string> all = gamesOf(survey);
    survey.sample = {1000, 5};
    CHECK(all.size() == 144);
    CHECK(gamesOf(survey) == all);
    survey.sample = {30, 5};
    const std::set<std::string> some = gamesOf(survey);
    CHECK(some.size() == 30);
    survey.sample = {30, 6};
    CHECK(gamesOf(survey) != some);

    survey.players = 9;
    survey.sample = {3000, 1};
    std::vector<int> knights(9);
    std::vector<int> attacks(81);
    for (std::int64_t i = 0; i < survey.games(); ++i) {
        const Game game = survey.game(i);
        for (int seat = 0; seat < 9; ++seat) knights[seat] += game.pieces[seat].name == "knight" ? 1 : 0;
        for (int entry = 0; entry < 81; ++entry) attacks[entry] += game.attacks[entry / 9][entry % 9] ? 1 : 0;
    }
    for (const int count : knights) CHECK(std::abs(count - 1000) < 110);
    for (const int count : attacks) CHECK(std::abs(count - 1500) < 110);
}

TEST_CASE("survey: a sample of five players merges from shards, and its page gives each game's command") {
    const Sandbox box;
    box.ok(R"(survey='whorl survey --players 5 --all-attacks --sample 9 --seed 3 --board antidiagonal --cells 1e4'
              show='--top 2 --palette tol-bright'; $survey $show -o whole
              $survey --shard 1/2 -o parts; $survey --shard 2/2 -o parts; whorl survey --merge $show -o parts
              diff -r -x '*.log' whole parts
              sed -n 's/.*<pre[^>]*>\(whorl render.*\)<.pre>/\1 --fit 500/p' whole/index.html | sh -e)");
    CHECK(box.png("rank-2.png").colours == box.png("whole/thumbnails/2.png").colours);
    CHECK(holds(box.read("whole/index.html"), "--palette tol-bright"));
    CHECK(holds(box.read("whole/index.html"), "whorl explore --pieces zebra,ferz,ferz,zebra,knight --attacks"));
    CHECK(!holds(box.read("whole/index.html"), "{{"));
    box.refused("whorl survey --players 5 --all-attacks --sample 9 --seed 4 --shard 1/2 -o parts", 2, "another survey");
    box.refused("whorl survey --players 5 --sample 1e7 --palette tol-high-contrast -o few", 2, "colours");
    box.refused("echo mine > whole/index.html; whorl survey --merge -o whole", 1, "index.html");
    box.refused("echo mine > parts/thumbnails/1.png; whorl survey --merge -o parts", 1, "1.png");
}

TEST_CASE("survey: a list of games is read as people write it") {
    const Sandbox box;
    const auto read = [&](const std::string& text) {
        box.write("games.txt", text);
        std::vector<std::string> games;
        for (const Game& game : readGameList(box.path("games.txt"), BoardKind::square))
            games.push_back(commandLine(gameRecipe(game)));
        return joined(games, "\n");
    };
    for (const char* const line :
         {"knight,zebra 01,00", "\xEF\xBB\xBF# mine\r\n\r\n Knight vs Zebra\t01 00  # pretty\r\n,,\r\n",
          R"("knight, zebra","01, 00")", "knight zebra --attacks=01,00", "pieces=knight,zebra;attacks=01,00",
          "whorl render --pieces 'knight, zebra' --cells 1e6 --attacks 01,00 --palette dark -o a.png"}) {
        CHECK(read(line) == "whorl render --pieces knight,zebra --attacks 01,00");
    }
    CHECK(read("three-knights\nA392177 --hole -1,2 --hole 5") ==
          "whorl render --pieces knight,knight,knight\nwhorl render --hole=-1,2 --hole 5");

    box.write("games.txt", "knight zebra --board hex\nferz ferz ferz --teams 1,2,1\nqueen --rule mex\n");
    box.ok(R"(whorl survey --games games.txt --cells 900 -o whole
              whorl survey --games games.txt --cells 900 --shard 1/1 -o parts; rm games.txt; whorl survey --merge -o parts
              cmp whole/survey.csv parts/survey.csv)");
    CHECK(holds(box.read("whole/survey.csv"), R"(" --teams 1,2,1")"));
    box.refused("printf 'king\\n\\nknigt\\n' > g; whorl survey --games g -o s", 2,
                "g:3: pieces: unknown piece 'knigt'");
    box.refused("echo king --cells 9 > g; whorl survey --games g -o s", 2, "'cells' is not an option of a game");
    box.refused("echo > g; whorl survey --games g -o s", 2, "lists no game");
}
