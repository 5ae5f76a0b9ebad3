#pragma once

#include <optional>

#include "core/proof/formula.hpp"

/// How formulas serve a view of the board after some turns. Each seat's pieces lie along the path in the order in which
/// they were placed, so the view shows a seat's pieces up to some cell, and none beyond it.
namespace whorl {

/// Cells in which each seat has placed either all of its pieces or none.
struct ShownPart {
    Interval cells;
    std::vector<Value> owners;  ///< For each of an engine's values, the player that is shown, or 0.
};

/// Cuts some cells of a formula into such parts. Without a limit on the turns there is one.
std::vector<ShownPart> shownParts(const Rules& rules, const Formula& formula, Interval cells,
                                  std::optional<Turn> turns);

constexpr Shell emptyFormulaBase = 4;

/// Empty cells from that shell on, for where no seat has been yet. The board must have runs.
Formula emptyFormula(const Rules& rules);

}  // namespace whorl
