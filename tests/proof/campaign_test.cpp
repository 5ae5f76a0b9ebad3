// Tries to make the prover say something false, and compares all that it says with plain play.
#include "core/proof/outline.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "proof/proving.hpp"
#include "query/answers/reports.hpp"

using namespace proving;

namespace {

using Formulas = std::vector<std::shared_ptr<const Formula>>;

/// The first shell up to `last` of which a formula says something false, or -1.
Shell firstFalseShell(const Rules& rules, const Formulas& formulas, Shell last) {
    Shell found = -1;
    playShells(rules, last, [&](Shell number, const Segment& shell) {
        for (const std::shared_ptr<const Formula>& formula : formulas) {
            // A certificate leans on one leap more.
            const Interval shells{formula->shells().begin, formula->shells().end + rules.reach};
            if (shells.contains(number) && !formula->pattern().gives(shell)) found = number;
        }
        return found < 0;
    });
    return found;
}

struct Totals {
    int proved = 0;
    int drifting = 0;
    int finite = 0;
};

Totals campaign(int games, Shell searched) {
    const helpers::Sandbox box;
    Totals totals;
    for (int seed = 0; seed < games; ++seed) {
        const RandomGame random = randomGame(seed);
        INFO(random.description);
        const Search search(random.game, searched);
        if (search.formulas.empty()) continue;
        const Shell last = search.proved()
                               ? 10 * search.reached
                               : std::min(search.formula().shells().end + search.rules.reach, 30 * searched);
        CHECK(firstFalseShell(search.rules, search.formulas, last) == -1);
        totals.finite += static_cast<int>(search.formulas.size()) - (search.proved() ? 1 : 0);
        if (!search.proved()) continue;
        ++totals.proved;
        const std::vector<Cell> far = search.formula().before(search.rules.board().firstCell(100'000'000));
        totals.drifting += std::ranges::max(far) - std::ranges::min(far) > std::ranges::max(far) / 10'000 ? 1 : 0;
        box.write("proof.json", certificateOf(search.rules, search.formulas, search.fromShell()));
        box.ok("whorl-check proof.json");
    }
    return totals;
}

/// Takes every guess with a short period from every few shells, however soon it ends and whatever the counts say.
int proveEveryGuess(int games, Shell searched) {
    constexpr Shell longestPeriod = 12;
    const helpers::Sandbox box;
    int ended = 0;
    for (int seed = 0; seed < games; ++seed) {
        const RandomGame random = randomGame(1'000'000 + seed);
        INFO(random.description);
        const Rules rules(random.game);
        std::vector<Segment> shells;
        playShells(rules, 3 * searched, [&](Shell, Segment shell) {
            shells.push_back(std::move(shell));
            return true;
        });
        Formulas formulas;
        for (Shell base = 1; base < searched && (formulas.empty() || formulas.back()->shells().end < 3 * searched);
             base += 3) {
            for (Shell period = 1; period <= longestPeriod; ++period) {
                std::int64_t looks = 0;
                const std::span<const Segment> from = std::span(shells).subspan(base);
                const std::optional<Outline> outline =
                    guessOutline(rules.board(), from.first(period + 1 + seed % 3), period, looks);
                if (!outline) continue;
                const std::shared_ptr<const Formula> formula =
                    proveOutline(rules, *outline, from.first(period + 2 * rules.reach), 0);
                if (!formula) continue;
                formulas.push_back(formula);
                ended += formula->shells().end < 3 * searched ? 1 : 0;
                break;
            }
        }
        if (formulas.empty()) continue;
        CHECK(firstFalseShell(rules, formulas, 3 * searched) == -1);
        // The checker must see for itself whether the pattern lasts.
        const Formula& formula = *formulas[formulas.size() / 2];
        Pattern copy(rules.board(), formula.pattern().outline(), std::span(shells).subspan(formula.shells().begin));
        const Formulas forEver{std::make_shared<const Formula>(std::move(copy), unbounded)};
        box.write("proof.json", certificateOf(rules, forEver, formula.shells().begin));
        CHECK(box.run("whorl-check proof.json").status == (formula.shells().end == unbounded ? 0 : 1));
    }
    return ended;
}

/// The game's last formulas must end just before the shells at which its counts are seen to change.
void checkChanges(const std::string& pieces, const std::vector<Shell>& changes) {
    INFO(pieces);
    const Search search(gameOf(pieces), changes.back() + 200);
    REQUIRE(search.proved());
    REQUIRE(search.formulas.size() > changes.size());
    const Formulas last(search.formulas.end() - std::ssize(changes) - 1, search.formulas.end() - 1);
    std::vector<Shell> found;
    playShells(search.rules, changes.back() + 5, [&](Shell number, const Segment& shell) {
        const Formula& formula = *last[found.size()];
        if (number >= formula.shells().begin && !formula.pattern().gives(shell)) found.push_back(number);
        return found.size() < last.size();
    });
    REQUIRE(found.size() == changes.size());
    for (std::size_t i = 0; i < last.size(); ++i) {
        CHECK(std::abs(found[i] - changes[i]) <= 5);
        CHECK(Interval{found[i] - 20, found[i]}.contains(last[i]->shells().end));
    }
}

}  // namespace

TEST_CASE("proof: random games do what was proved of them") {
    const Totals totals = campaign(120, 200);
    CHECK(totals.proved >= 50);
    CHECK(totals.drifting >= 5);
    CHECK(totals.finite >= 3);
}

TEST_CASE("proof: no guess is trusted for longer than it is true") { CHECK(proveEveryGuess(150, 150) >= 100); }

TEST_CASE("campaign: 2500 random games and 5000 with hasty guesses", "[.campaign]") {
    const Totals totals = campaign(2500, 1000);
    const int ended = proveEveryGuess(5000, 400);
    WARN(totals.proved << " games proved, " << totals.drifting << " of them with seats that drift apart; "
                       << totals.finite << " formulas that end; " << ended << " hasty guesses that end");
}

TEST_CASE("proof: games that look settled, and then change") {
    checkChanges("knight,knight", {1216, 4111});
    checkChanges("alfil,dromedary", {3202, 17934});
    checkChanges("zebra,camel", {34781});
}

TEST_CASE("proof: the search goes on when formulas lead past the end that it was given") {
    const Rules rules(gameOf("alfil,dromedary"));
    FormulaSearch search(rules, rules.board().firstCell(3000));
    Shell from = 0;
    playShells(rules, 18'100, [&](Shell number, const Segment& shell) {
        if (const std::shared_ptr<const Formula> formula = number < from ? nullptr : search.add(shell))
            from = formula->shells().end;
        return from != unbounded;
    });
    CHECK(from == unbounded);
}

TEST_CASE("proof: a formula ends before a far hole or put piece") {
    for (const bool hole : {true, false}) {
        Game game = gameOf("knight,ferz");
        if (hole) game.holes = {Point{40, 700}};
        if (!hole) game.puts = {{Point{40, 700}, 2}};
        const Search search(game, 1000);
        REQUIRE(search.formulas.size() >= 2);
        CHECK(Interval{690, 699}.contains(search.formulas.front()->shells().end));
        CHECK(search.formulas[1]->shells().begin > 700);
        CHECK(firstFalseShell(search.rules, search.formulas, 2000) == -1);
    }
}
