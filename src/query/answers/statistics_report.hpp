#pragma once

#include <string>

#include "whorl/statistics.hpp"

namespace whorl {

// Statistics as text. The names are the players'.
std::string statisticsTable(const Statistics& statistics, const std::vector<std::string>& names);
std::string statisticsJson(const Statistics& statistics, const std::vector<std::string>& names);
/// One line per shell.
std::string statisticsCsv(const Statistics& statistics);

}  // namespace whorl
