#pragma once

#include <memory>
#include <string>

#include "core/proof/count_history.hpp"
#include "core/proof/formula.hpp"

namespace whorl {

/// Why the method does not apply to a game, as in "riders are not covered". Empty if it does.
std::string whyNotCovered(const Rules& rules);

/// Proves as much as it can of a guess about some consecutive whole shells of a game, of which there must be a period
/// and two leaps. Returns null unless that is a formula that ends at shell `wanted` or later. Trusts only the shells.
std::shared_ptr<const Formula> proveOutline(const Rules& rules, const Outline& outline, std::span<const Segment> shells,
                                            Shell wanted);

/// Watches final shells go by, guesses formulas, and checks them.
class FormulaSearch {
public:
    /// Checkpoint files say what the search found. Raise this with any change to that, so that they are not believed.
    static constexpr std::int64_t edition = 1;

    /// The play would go on to cell `end`, so the search spends only a small part of what that would cost.
    /// Where the proof is the goal, pass `unbounded` and not the budget: long periods take as long to find as to play.
    /// The rules must be covered, and must outlive the search.
    FormulaSearch(const Rules& rules, Cell end);

    /// Takes consecutive whole shells, from any shell on, with their `before`. Returns null, or a formula that is
    /// proved from this shell or an earlier one to well beyond it.
    ///
    /// If that formula ends, go on with the same search from the first shell after it: a row of short formulas may
    /// be one pattern with a long period, which only a search that saw them all can find. Any other jump makes it
    /// start afresh.
    std::shared_ptr<const Formula> add(const Segment& shell);

    /// Of the shells that it holds.
    [[nodiscard]] std::int64_t bytes() const {
        return kept_.empty() ? 0 : std::ssize(kept_) * kept_.back().values.depth() * (kept_.back().size / 8);
    }

private:
    /// Shells are kept while the multiples of a period are tried.
    struct PeriodTrial {
        Shell period = 0;
        Shell longest = 0;
    };

    void jumpTo(Cell cell);
    void look(const Segment& shell, Shell mostKept);
    [[nodiscard]] bool worthTesting(Cell regular) const;
    std::shared_ptr<const Formula> attempt(Shell period);
    [[nodiscard]] double playCost(Cell cells) const;
    [[nodiscard]] double allowance() const;

    const Rules& rules_;
    Cell end_;
    Shell ring_;  ///< So many shells are compared with those a period later.
    CountHistory counts_;
    std::shared_ptr<const Formula> last_;
    Cell next_ = -1;
    double played_ = 0;    ///< Like all costs, in nanoseconds.
    double spent_ = 0;     ///< Less what formulas have saved.
    double testCost_ = 0;  ///< Of the last guess.

    // Since the last jump.
    Shell seen_ = 0;
    Shell nextLook_ = 0;
    Shell failedPeriod_ = 0;  ///< Of the last trial.
    PeriodTrial trial_;
    std::vector<Segment> kept_;
};

}  // namespace whorl
