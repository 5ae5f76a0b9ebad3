#pragma once

#include <array>
#include <optional>
#include <string>

#include "whorl/execution.hpp"
#include "whorl/game.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// Empty cells, then each player's.
using Counts = std::vector<Cell>;

/// It is proved that the pattern repeats for ever from shell `from`. `through` is the frame's last whole shell.
struct Settling {
    Shell from = 0;
    Shell through = 0;
    Shell period = 0;
    std::vector<Cell> steps;  ///< As Theorem::steps, if those are whole numbers.
};

/// A pattern that repeats from shell `from` through shell `through`, and is not proved to last for ever.
struct Interlude {
    Shell from = 0;
    Shell through = 0;
    Shell period = 0;
    /// The first cell of the next shell that differs from it. Without one, the pattern may last longer.
    std::optional<Point> firstChange = {};
};

/// What is to be counted.
struct Counting {
    std::optional<Turn> turns = {};  ///< The board after this many turns, not its final state.
    bool byShell = false;            ///< Whether to fill in Statistics::shells, for at most 20 million shells.
};

struct Statistics {
    Counts total;
    std::array<Counts, 4> quadrants;  ///< Anticlockwise from x > 0, y > 0.
    Counts axes;                      ///< The cells whose centres lie on either axis.
    Shell firstShell = 0;
    std::vector<Counts> shells;          ///< From the first shell that meets the frame, within the frame.
    std::optional<Settling> settling;    ///< Only for the final state of whole shells.
    std::optional<Theorem> theorem;      ///< With `settling`.
    std::optional<Texture> texture;      ///< Of a window of up to 16 million cells that has just one.
    std::optional<Interlude> interlude;  ///< Likewise: the pattern at the frame's edge, if it has no theorem.
    std::string notCovered;              ///< Why proofs do not apply to the game, if they do not.
    bool seesWholeShells = false;        ///< False for a window, or for the board after some turns.
};

}  // namespace whorl
