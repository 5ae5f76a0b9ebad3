#include <set>

#include "core/simulation/history.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "proof/proving.hpp"
#include "query/answers/reports.hpp"

using namespace proving;

namespace {

/// All that is said of a frame.
std::string answersOf(const Simulation& game, Shell shells) {
    const std::vector<std::string> names(game.game().players(), "P");
    const Frame frame = Frame::shells(shells);
    const std::string counts = statisticsJson(game.statistics(frame), names);
    const Verdict verdict = game.prove(frame);
    return counts + verdictJson(verdict, names) + (verdict.theorem ? certificate(game, frame) : "");
}

}  // namespace

TEST_CASE("verdict: no answer depends on what was asked before") {
    const helpers::Sandbox box;
    std::set<bool> verdicts;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const RandomGame random = randomGame(seed);
        INFO(random.description);
        helpers::Dice dice(seed);
        const auto kept = [&] {
            return Simulation(random.game, {.archive = checkpointFile(box.path(std::to_string(seed)))});
        };
        const Simulation shared(random.game, {.skip = dice.oneIn(2)});
        for (int round = 0; round < 3; ++round) {
            const Cell cell = dice.between(0, 2'000'000);
            CHECK(shared.cell(cell).owner == kept().cell(cell).owner);
            const Shell shells = dice.between(1, dice.oneIn(2) ? 100 : 700);
            const std::string fresh = answersOf(random.game, shells);
            CHECK((answersOf(shared, shells) == fresh));
            CHECK((answersOf(kept(), shells) == fresh));
            verdicts.insert(helpers::holds(fresh, "\"proved\": true"));
        }
    }
    CHECK(verdicts.size() == 2);
}

TEST_CASE("verdict: a checkpoint file spares the search, and changes none of its findings") {
    const helpers::Sandbox box;
    box.ok("whorl cell 4500,0 --keep k");
    for (const std::string question :
         {"prove --shells 4500", "stats --shells 3000", "stats --shells 4115", "prove --json"})
        CHECK(box.ok("whorl " + question + " --keep k") == box.ok("whorl " + question));

    const auto kept = [&] { return Simulation(gameOf("knight,zebra"), {.archive = checkpointFile(box.path("z"))}); };
    const Counts total = kept().statistics(Frame::shells(5000)).total;
    std::set<std::string> stages;
    const Execution watched{.progress = [&](std::string_view stage, double) { stages.emplace(stage); }};
    CHECK(kept().statistics(Frame::shells(5000), {}, watched).total == total);
    CHECK(!stages.contains("searching for a proof"));
}

TEST_CASE("verdict: a pattern that ends is true from its first shell through its last, and no further") {
    int ended = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        RandomGame random = randomGame(seed);
        // A far piece ends the patterns of most games that settle.
        if (seed % 2 == 0)
            random.game.puts.push_back({boardOf(random.game.board).firstCell(350) + static_cast<Cell>(seed), 1});
        INFO(random.description);
        const Simulation game(random.game);
        const Verdict verdict = game.prove(Frame::shells(400));
        for (const Interlude& seen : verdict.interludes) {
            if (!seen.firstChange || seen.through > 600) continue;
            const Board& board = boardOf(random.game.board);
            const std::vector<int> owners =
                helpers::alongPath(Simulation(random.game, {.skip = false}).grid(Frame::shells(seen.through + 1)),
                                   random.game.board, board.firstCell(seen.through + 2));
            const std::vector<SharedFormula> formulas = game.history().formulas();
            const auto formula = std::ranges::find_if(formulas, [&](const SharedFormula& one) {
                return one->period() == seen.period && one->shells().begin >= seen.from &&
                       one->shells().end <= seen.through + 1;
            });
            if (formula == formulas.end()) continue;
            ++ended;
            std::vector<int> expected(owners.begin(), owners.begin() + board.firstCell(seen.from));
            for (Shell shell = seen.from; shell <= seen.through + 1; ++shell) {
                for (const Value seat :
                     valuesOf((*formula)->pattern().segment({board.firstCell(shell), board.firstCell(shell + 1)})))
                    expected.push_back(seat == 0 ? 0 : game.history().rules().seats[seat - 1].player + 1);
            }
            CHECK(helpers::firstDifference(owners, expected) == board.cellAt(*seen.firstChange));
            CHECK(board.shellAt(*seen.firstChange) == seen.through + 1);
        }
    }
    CHECK(ended >= 20);
}
