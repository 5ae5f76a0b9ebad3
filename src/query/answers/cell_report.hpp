#pragma once

#include "query/answers/json_layout.hpp"
#include "query/options/job.hpp"

/// One cell, numbered from the subject's first number.
namespace whorl {

CellInfo cellAt(Place place, const Subject& subject, const Execution& execution);

/// For an empty cell, it finds the pieces that kept each player off.
std::string inWords(const CellInfo& cell, const Subject& subject, const Execution& execution);
Json cellJson(const CellInfo& cell, const Subject& subject);

}  // namespace whorl
