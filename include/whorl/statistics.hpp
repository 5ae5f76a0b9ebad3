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
    std::optional<Settling> settling;  ///< Only for the final state of whole shells.
    bool seesWholeShells = false;      ///< False for a window, or for the board after some turns.
};

/// Counts the cells of a frame, in the final state or after some turns, without holding the board.
Statistics statistics(const Game& game, const Frame& frame, std::optional<Turn> turns = {},
                      const Execution& execution = {});

}  // namespace whorl
