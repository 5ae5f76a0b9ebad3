#pragma once

#include "core/game/rules.hpp"

namespace whorl {

/// The game's holes and put pieces, by cell. Throws a UsageError if they are not valid.
std::vector<Fixture> fixturesOf(const Game& game, std::span<const Seat> seats);

}  // namespace whorl
