#pragma once

#include <bit>
#include <cstdint>

namespace whorl {

/// Bit s stands for seat s, counted from 0.
using SeatSet = std::uint64_t;

constexpr SeatSet only(int seat) { return SeatSet{1} << seat; }

template <typename Visit>
void forEachSeat(SeatSet seats, const Visit& visit) {
    for (; seats != 0; seats &= seats - 1) visit(std::countr_zero(seats));
}

}  // namespace whorl
