#pragma once

#include <optional>
#include <span>

#include "core/board/segment.hpp"
#include "core/proof/outline.hpp"

namespace whorl {

/// Looks for bands that carry the first of some consecutive whole shells into those a period later, of which there
/// must be at least one. Adds to `looks` the number of words that it compared. The result is only a guess.
std::optional<Outline> guessOutline(const Board& board, std::span<const Segment> shells, Shell period,
                                    std::int64_t& looks);

}  // namespace whorl
