#pragma once

#include "core/simulation/proof_search.hpp"

namespace whorl {

/// Finishes the search, and says what it shows of the pattern at the frame's edge: a theorem, one interlude, or
/// nothing.
Verdict verdictAtEdge(ProofSearch& search, const Execution& execution);

/// The last cell that a search within a frame, or else without one, has to reach.
Cell lastCellOf(const Rules& rules, const std::optional<Frame>& within);

}  // namespace whorl
