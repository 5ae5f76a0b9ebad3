#pragma once

#include "whorl/game.hpp"
#include "whorl/recipe.hpp"

/// New armies. Each is the most interesting of several that the seed gives, as its options pieces and attacks.
namespace whorl::explorer {

/// Any army for the game's board and rule.
Recipe shuffled(const Game& game, std::uint64_t seed, const Execution& execution);

/// The game with one piece, or one entry of the attack matrix, changed.
Recipe mutated(const Game& game, std::uint64_t seed, const Execution& execution);

}  // namespace whorl::explorer
