#include "core/simulation/proof_search.hpp"

#include <fmt/format.h>

#include "core/simulation/reader.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {

ProofSearch::ProofSearch(History& history, Cell last, Needs needs)
    : history_(history), last_(last), needs_(needs), done_(!whyNotCovered(history.rules()).empty()) {
    if (done_) return;
    stage_ = history_.borrowStage(0);
    passFinishedStages();
}

ProofSearch::~ProofSearch() { history_.returnStage(std::move(stage_)); }

bool ProofSearch::lacksFormula() const {
    const Shell edge = board().shellOf(last_);
    return !stage_.hasFormulas() && std::ranges::any_of(stage_.found, [&](const FoundFormula& one) {
        return one.at <= edge && (needs_ == Needs::all || one.shells.contains(edge));
    });
}

/// Leaves a stage that is ready for its next shell, unless the search is done.
void ProofSearch::passFinishedStages() {
    for (; hasGoneFarEnough() && !lacksFormula(); stage_ = history_.borrowStage(stage_.next)) {
        const Shell edge = reached();
        std::ranges::copy_if(
            stage_.found, std::back_inserter(found_), [&](Shell at) { return at <= edge; }, &FoundFormula::at);
        if (stage_.ended()) stage_.search.reset();
        history_.archiveStage(stage_);
        done_ = stage_.next > last_ || stage_.next >= mostCells || last_ >= mostCells;
        if (done_) return;
        history_.returnStage(stage_);
    }
    if (stage_.search) return;
    // The first stage spares no effort. The others may cost only a small part of their play.
    const Cell effort = stage_.first == 0 ? unbounded : stage_.first + 4 * SearchStage::length;
    stage_ = {.first = stage_.first, .search = std::make_shared<FormulaSearch>(history_.rules(), effort)};
}

bool ProofSearch::offer(const Segment& shell) {
    if (done_ || shell.first != stage_.next) return !done_ && shell.first < stage_.next;
    std::shared_ptr<FormulaSearch> search = std::move(stage_.search);  // so that one that throws is not used again
    const SharedFormula formula = search->add(shell);
    if (formula) stage_.found.push_back({board().shellOf(shell.first), formula->shells(), formula});
    stage_.next = formula ? cellsOf(*formula, board()).end : shell.end();
    stage_.cellsRead += shell.size;
    stage_.search = std::move(search);
    if (formula) history_.keep(formula);
    passFinishedStages();
    return true;
}

void ProofSearch::finish(const Execution& execution) {
    if (done_) return;
    Progress progress(execution, "searching for a proof");
    Reader reader(history_, {.watch = [](const Segment&) { return true; }}, progress);
    while (!done_) {
        reader.seek(stage_.next);
        offer(*reader.segment(unbounded));
        progress.reach(std::min(last_ < mostCells ? static_cast<double>(stage_.next) / static_cast<double>(last_ + 1)
                                                  : static_cast<double>(stage_.cellsRead) / SearchStage::length,
                                1.0));
    }
}

std::vector<SharedFormula> ProofSearch::formulas() const {
    std::vector<SharedFormula> all;
    for (const FoundFormula& one : found_) all.push_back(one.formula);
    return all;
}

SharedFormula ProofSearch::lastFormula() const {
    if (!found_.empty() && found_.back().shells.contains(board().shellOf(last_))) return found_.back().formula;
    // Beyond the first stage, such a frame is refused unless an earlier search has already proved it.
    return last_ >= mostCells ? history_.formulaFor(last_) : nullptr;
}

void requireReach(History& history, Cell end, const Execution& execution) {
    if (end <= mostCells) return;
    const auto refusal = [](std::string_view why) {
        return fmt::format("more than 10^15 cells cannot be played, and {}", why);
    };
    if (const std::string why = whyNotCovered(history.rules()); !why.empty())
        throw UsageError(refusal(fmt::format("no proof can give them: {}", why)));
    if (!history.skips()) throw UsageError(refusal("skipping them is turned off"));
    if (history.formulaFor(end - 1)) return;
    ProofSearch search(history, end - 1, ProofSearch::Needs::last);
    search.finish(execution);
    if (history.formulaFor(end - 1)) return;
    throw Error(
        refusal(fmt::format("no proof that the game settles was found up to shell {}", grouped(search.reached()))));
}

}  // namespace whorl
