#pragma once

#include <memory>
#include <string>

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
    /// The play would go on to cell `end`, so the search spends only a small part of what that would cost.
    /// The rules must be covered, and must outlive the search.
    FormulaSearch(const Rules& rules, Cell end);

    /// Takes consecutive whole shells, from any shell on, with their `before`. Returns null, or a formula that is
    /// proved from this shell or an earlier one to well beyond it. After that, the search is spent.
    std::shared_ptr<const Formula> add(const Segment& shell);

private:
    /// For how many of the last shells, up to `most`, each seat's count gained as much in a period as in the one
    /// before.
    [[nodiscard]] Shell streak(Shell period, Shell skipped, Shell most) const;
    /// The longest period that the counts make worth waiting for, or 0.
    Shell longestLikelyPeriod();
    [[nodiscard]] double playCost(Cell cells) const;
    [[nodiscard]] double allowance(Cell reached) const;
    std::shared_ptr<const Formula> attempt(Shell period);

    const Rules& rules_;
    Cell end_;
    Shell ring_;  ///< So many shells are compared with those a period later.
    Cell first_ = 0;
    std::uint64_t lastHash_ = 0;
    std::vector<std::uint64_t> counts_;  ///< For each shell but the last, a linear hash of the seats' counts.
    Shell nextLook_ = 0;                 ///< In shells seen.
    Shell longest_ = 0;                  ///< While this is not 0, shells are kept, and periods up to it are tried.
    std::vector<Segment> kept_;
    double spent_ = 0;
};

}  // namespace whorl
