#pragma once

#include <span>

#include "whorl/statistics.hpp"

namespace whorl {

/// The shortest period with which the counts of whole shells, from shell 0, repeat up to the last of them.
/// It must have held for at least 8 periods and 50 shells.
std::optional<Settling> findSettling(std::span<const Counts> shells);

}  // namespace whorl
