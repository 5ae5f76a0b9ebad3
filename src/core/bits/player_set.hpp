#pragma once

#include <bit>
#include <cstdint>

namespace whorl {

/// Bit p stands for player p, counted from 0.
using PlayerSet = std::uint64_t;

constexpr PlayerSet only(int player) { return PlayerSet{1} << player; }

template <typename Visit>
void forEachPlayer(PlayerSet players, const Visit& visit) {
    for (; players != 0; players &= players - 1) visit(std::countr_zero(players));
}

}  // namespace whorl
