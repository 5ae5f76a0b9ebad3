#pragma once

#include <memory>
#include <string>

#include "core/proof/formula.hpp"

namespace whorl {

/// Why the method does not apply to a game, as in "riders are not covered". Empty if it does.
std::string whyNotCovered(const Rules& rules);

/// Watches final shells go by, guesses formulas, and checks them.
class FormulaSearch {
public:
    /// The play would go on to cell `end`, so the search spends only a small part of what that would cost.
    /// The rules must be covered, and must outlive the search.
    FormulaSearch(const Rules& rules, Cell end);

    /// Takes consecutive whole shells, from any shell on, with their `before`. Returns null, or a formula that is
    /// proved from this shell or an earlier one to well beyond it. After that, the search is spent.
    std::shared_ptr<const Formula> add(const Segment& shell);
};

}  // namespace whorl
