#pragma once

#include <optional>
#include <span>

#include "core/game/rules.hpp"
#include "core/proof/pattern.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// The texture that fills a window, if there is one and the window shows each of two of its translations twice.
/// The values go row by row, from the top left.
std::optional<Texture> textureOf(const Board& board, const Window& window, std::span<const Value> values);

/// For each of an engine's values, the owner that is shown: 0, or a player counted from 1.
std::vector<Value> ownersOfSeats(const Rules& rules);

/// The texture of a wedge, with each value shown as `shownAs` has it.
Texture textureOfWedge(const Pattern& pattern, std::size_t wedge, std::span<const Value> shownAs);
/// The same for a band. It repeats by the band's least step, and means nothing beyond the band's edges.
Texture textureOfBand(const Pattern& pattern, std::size_t band, std::span<const Value> shownAs);

}  // namespace whorl
