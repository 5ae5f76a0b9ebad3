#pragma once

#include "whorl/jobs.hpp"

namespace whorl {

/// Throws, with the reason, if there is none.
Theorem requireTheorem(const Verdict& verdict);

std::string verdictJson(const Verdict& verdict, const std::vector<std::string>& names);

}  // namespace whorl
