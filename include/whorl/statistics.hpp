#pragma once

#include <array>
#include <optional>

#include "whorl/execution.hpp"
#include "whorl/game.hpp"

namespace whorl {

/// Empty cells, then each player's.
using Counts = std::vector<Cell>;

/// From shell `from` to shell `through`, each player's count in a shell was their count `period` shells earlier
/// plus their step. This is an observation, not a proof.
struct Settling {
    Shell from = 0;
    Shell through = 0;
    Shell period = 0;
    std::vector<Cell> steps;
};

struct Statistics {
    Counts total;
    std::array<Counts, 4> quadrants;  ///< Anticlockwise from x > 0, y > 0.
    Counts axes;                      ///< The cells whose centres lie on either axis.
    Shell firstShell = 0;
    std::vector<Counts> shells;        ///< From the first shell that meets the frame, within the frame.
    std::optional<Settling> settling;  ///< Never for a window, which holds only parts of shells.
};

/// Counts the cells of a frame as they stream by, without holding the board.
Statistics statistics(const Game& game, const Frame& frame, const Execution& execution = {});

}  // namespace whorl
