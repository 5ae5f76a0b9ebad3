#include "core/analysis/verdict.hpp"

#include "core/board/region.hpp"
#include "core/proof/formula.hpp"
#include "core/proof/texture.hpp"
#include "core/simulation/reader.hpp"
#include "core/simulation/view_filter.hpp"

namespace whorl {
namespace {

/// A formula is proved for fewer shells than its pattern lasts. This compares the game with it at both ends.
class PatternTracer {
public:
    PatternTracer(History& history, const Execution& execution)
        : history_(history),
          rules_(history.rules()),
          board_(rules_.board()),
          progress_(execution, "tracing patterns") {}

    Shell firstShell(const Formula& formula) {
        return firstTrueShell(rules_, formula, std::bind_front(&PatternTracer::replay, this));
    }

    /// The test that ended the formula may have been too careful, so the pattern need not end soon after it.
    Interlude interlude(const Formula& formula) {
        Interlude result{firstShell(formula), formula.shells().end - 1, formula.period()};
        const Interval after{formula.shells().end, formula.shells().end + (rules_.count() + 3) * rules_.reach};
        if (after.end >= board_.shellOf(mostCells)) return result;
        replay(after, [&](const Segment& shell) {
            if (!result.firstChange) result.firstChange = firstChange(formula.pattern(), shell);
            if (!result.firstChange) ++result.through;
        });
        return result;
    }

private:
    void replay(Interval shells, const std::function<void(const Segment&)>& visit) {
        Reader reader(history_, {.end = board_.firstCell(shells.end), .watch = [](const Segment&) { return true; }},
                      progress_);
        for (Shell shell = shells.begin; shell < shells.end; ++shell) {
            reader.seek(board_.firstCell(shell));
            visit(*reader.segment(unbounded));
        }
    }

    /// As the board shows it: by player, and with the pieces that were put.
    [[nodiscard]] std::optional<Point> firstChange(const Pattern& pattern, const Segment& played) const {
        const ViewFilter owners(rules_, {});
        if (owners.keeps(played) && pattern.gives(played)) return std::nullopt;
        const Planes expected = pattern.segment({played.first, played.end()}).values;
        const Planes shown = owners.apply(played).values;
        const std::vector<Value> playerOf = ownersOfSeats(rules_);
        for (std::int64_t first = 0; first < played.size; first += wordBits) {
            Word unlike = 0;
            for (int seat = 0; seat <= rules_.count(); ++seat)
                unlike |= expected.holding(static_cast<Value>(seat), first) & ~shown.holding(playerOf[seat], first);
            unlike &= lowBits(played.size - first);
            if (unlike != 0) return board_.pointAt(played.first + first + std::countr_zero(unlike));
        }
        return std::nullopt;
    }

    History& history_;
    const Rules& rules_;
    const Board& board_;
    Progress progress_;
};

void addPattern(const Formula& formula, const Rules& rules, PatternTracer& tracer, Verdict& verdict) {
    const bool endless = formula.shells().end == unbounded;
    const Interlude seen = endless ? Interlude{tracer.firstShell(formula), unbounded} : tracer.interlude(formula);
    // One pattern may have been proved in several parts.
    while (!verdict.interludes.empty() && verdict.interludes.back().from >= seen.from &&
           (!verdict.interludes.back().firstChange || verdict.interludes.back().firstChange == seen.firstChange))
        verdict.interludes.pop_back();
    if (endless) {
        verdict.theorem = theoremOf(rules, formula, seen.from);
    } else {
        verdict.interludes.push_back(seen);
    }
}

Verdict verdictOn(const ProofSearch& search, const std::vector<SharedFormula>& formulas, const Execution& execution) {
    const Rules& rules = search.history().rules();
    Verdict verdict{{}, whyNotCovered(rules), 0, {}};
    if (!verdict.notCovered.empty()) return verdict;
    verdict.searchedThrough = search.reached();
    PatternTracer tracer(search.history(), execution);
    for (const SharedFormula& formula : formulas) {
        if (formula) addPattern(*formula, rules, tracer, verdict);
    }
    return verdict;
}

}  // namespace

Verdict verdictAtEdge(ProofSearch& search, const Execution& execution) {
    search.finish(execution);
    return verdictOn(search, {search.lastFormula()}, execution);
}

Cell lastCellOf(const Rules& rules, const std::optional<Frame>& within) {
    return (within ? Region(rules.boardKind, *within).end : mostFrameCells) - 1;
}

Verdict Simulation::prove(const std::optional<Frame>& within, const Execution& execution) const {
    ProofSearch search(*history_, lastCellOf(history_->rules(), within), ProofSearch::Needs::all);
    search.finish(execution);
    return verdictOn(search, search.formulas(), execution);
}

}  // namespace whorl
