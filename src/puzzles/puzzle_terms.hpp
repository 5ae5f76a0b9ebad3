#pragma once

#include <cstdint>
#include <string_view>

#include "whorl/execution.hpp"

namespace whorl {

/// A sequence that comes from a puzzle, one term at a time.
struct PuzzleSequence {
    std::string_view name;  ///< As in the table of sequences.
    std::string_view description;
    std::int64_t lastIndex;  ///< As far as the solver reaches.
    std::int64_t (*term)(std::int64_t index, const Execution& execution);
};

const PuzzleSequence& puzzleSequence(std::string_view name);

}  // namespace whorl
