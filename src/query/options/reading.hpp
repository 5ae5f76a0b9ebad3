#pragma once

#include "query/options/job.hpp"

namespace whorl {

/// The recipe in a form that stands on its own: with a preset's game and a palette file's colours spelt out.
Recipe standalone(Recipe recipe);

}  // namespace whorl
