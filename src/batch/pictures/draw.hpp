#pragma once

#include "whorl/jobs.hpp"

namespace whorl {

/// A completed job, with the recipe that its file is to carry.
void draw(const Job& job, const Recipe& recipe, const std::filesystem::path& path, const Execution& execution);

}  // namespace whorl
