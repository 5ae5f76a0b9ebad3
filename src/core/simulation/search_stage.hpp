#pragma once

#include <algorithm>
#include <memory>

#include "core/board/region.hpp"
#include "core/proof/search.hpp"

namespace whorl {

using SharedFormula = std::shared_ptr<const Formula>;

/// A formula that the search for a proof found.
struct FoundFormula {
    Shell at = 0;  ///< The shell that the search had just read.
    Interval shells;
    SharedFormula formula = {};  ///< Null if an archive only says that it was found.
};

/// How far one stage of a ProofSearch has got. What it finds depends only on the game and on its first cell.
struct SearchStage {
    /// A stage ends when it has read so many cells. Those that its formulas give are not read.
    static constexpr Cell length = 10'000'000'000;

    [[nodiscard]] bool ended() const { return cellsRead >= length || next >= mostCells; }
    [[nodiscard]] bool hasFormulas() const { return found.empty() || found.front().formula; }

    Cell first = 0;
    Cell next = first;  ///< The first cell of the shell to be read next.
    Cell cellsRead = 0;
    std::vector<FoundFormula> found = {};
    std::shared_ptr<FormulaSearch> search = {};  ///< Without it, the stage can go on only by starting again.
};

}  // namespace whorl
