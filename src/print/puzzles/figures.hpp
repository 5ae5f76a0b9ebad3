#pragma once

#include "print/canvas/legend.hpp"
#include "puzzles/friendly/friendly.hpp"
#include "puzzles/plies/plies.hpp"

namespace whorl::friendly {

struct Look {
    bool proof = false;
    bool numbers = false;
};

FigureWithLegend illustrate(const Colouring& colouring, const Look& look, const PageSettings& settings);

}  // namespace whorl::friendly

namespace whorl::chess {

/// The position, with an arrow for each legal move.
FigureWithLegend illustrate(const Witness& witness, const PageSettings& settings);

}  // namespace whorl::chess
