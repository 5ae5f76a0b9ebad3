#pragma once

#include "core/engine/engine.hpp"

namespace whorl {

/// Plays many leapers on a board with straight runs, one piece at a time. A crowd is always in its own way, so
/// claims would be short and each piece would touch many planes. Here a cell has one mask of the seats that it is
/// closed to, which makes an attack one write, and vectors search the masks.
std::unique_ptr<Engine> makeCrowdEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start = {});

}  // namespace whorl
