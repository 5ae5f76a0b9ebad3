#pragma once

#include "query/answers/json_layout.hpp"
#include "whorl/jobs.hpp"

namespace whorl {

/// A phrase such as "period 2 from shell 5 at least through shell 90".
std::string interludeInWords(const Interlude& seen);
Json interludeJson(const Interlude& seen);

/// What a search that found no theorem saw instead.
std::string patternsInWords(const Verdict& verdict);

/// Throws, with the reason, if there is none.
Theorem requireTheorem(const Verdict& verdict);

std::string verdictJson(const Verdict& verdict, const std::vector<std::string>& names);

}  // namespace whorl
