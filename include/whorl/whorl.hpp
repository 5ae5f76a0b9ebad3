#pragma once

#include "whorl/colour_grid.hpp"
#include "whorl/error.hpp"
#include "whorl/execution.hpp"
#include "whorl/game.hpp"
#include "whorl/geometry.hpp"
#include "whorl/jobs.hpp"
#include "whorl/palette.hpp"
#include "whorl/png.hpp"
#include "whorl/recipe.hpp"
#include "whorl/simulation.hpp"
#include "whorl/statistics.hpp"
#include "whorl/terms.hpp"
