#pragma once

#include "core/simulation/history.hpp"

namespace whorl {

/// What is known already of the pattern that a cell belongs to: a theorem, one interlude, or nothing.
Verdict verdictAt(History& history, Cell cell, const Execution& execution);

}  // namespace whorl
