#include "core/analysis/verdict.hpp"

#include "core/board/region.hpp"
#include "core/proof/statement.hpp"
#include "core/simulation/reader.hpp"

namespace whorl {
namespace {

Shell firstShellOf(const Formula& formula, History& history, const Execution& execution) {
    const Board& board = history.rules().board();
    Progress progress(execution, "tracing the pattern back");
    return firstTrueShell(history.rules(), formula,
                          [&](Interval shells, const std::function<void(const Segment&)>& visit) {
                              Reader reader(history, {board.firstCell(shells.end), 0}, progress);
                              for (Shell shell = shells.begin; shell < shells.end; ++shell) {
                                  reader.seek(board.firstCell(shell));
                                  visit(*reader.segment(unbounded));
                              }
                          });
}

}  // namespace

Verdict verdictAt(History& history, Cell cell, const Execution& execution) {
    Verdict verdict{{}, whyNotCovered(history.rules()), history.rules().board().shellOf(cell), {}};
    const SharedFormula formula = history.formulaFor(cell);
    if (!formula) return verdict;
    const Shell first = firstShellOf(*formula, history, execution);
    if (formula->shells().end == unbounded) {
        verdict.theorem = theoremOf(history.rules(), *formula, first);
    } else {
        verdict.interludes.push_back({first, formula->shells().end - 1, formula->period()});
    }
    return verdict;
}

Verdict Simulation::prove(const std::optional<Frame>& within, const Execution& execution) const {
    const Rules& rules = history_->rules();
    const Cell last = (within ? Region(rules.boardKind, *within).end : mostFrameCells) - 1;
    if (!whyNotCovered(rules).empty()) return {{}, whyNotCovered(rules), 0, {}};
    const Cell budget = within && last < mostCells ? unbounded : proofBudget;
    const Cell reached = std::min(searchForProof(*history_, last, budget, execution) - 1, last);
    Verdict verdict = verdictAt(*history_, history_->formulaFor(last) ? last : reached, execution);
    // Only the pattern at the edge is traced back to its very first shell.
    std::vector<Interlude> earlier;
    for (const SharedFormula& formula : history_->formulas()) {
        const Interval shells = formula->shells();
        if (shells.end <= verdict.searchedThrough) earlier.push_back({shells.begin, shells.end - 1, formula->period()});
    }
    verdict.interludes.insert(verdict.interludes.begin(), earlier.begin(), earlier.end());
    return verdict;
}

}  // namespace whorl
