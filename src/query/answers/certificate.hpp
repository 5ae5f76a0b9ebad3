#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/proof/formula.hpp"

namespace whorl {

/// The file that whorl-check verifies; see docs/proofs.md. The formulas are in order. The last holds for ever, and is
/// claimed from `fromShell`; the others only spare the checker some play.
std::string certificateOf(const Rules& rules, std::span<const std::shared_ptr<const Formula>> formulas,
                          Shell fromShell);

}  // namespace whorl
