#pragma once

#include <array>
#include <functional>
#include <random>
#include <string>

#include "core/board/board.hpp"
#include "helpers/reference.hpp"
#include "whorl/whorl.hpp"

namespace helpers {

/// One game, spelt for the library and for the reference.
struct TwinGame {
    whorl::Game game;
    reference::Game literal;
    std::string description;
};

struct GameShape {
    whorl::BoardKind board = whorl::BoardKind::square;
    int mostPlayers = 5;
    int longestLeap = 5;
    bool riders = false;
    bool openRules = false;  ///< Perhaps teams, own spirals and a starting position.
};

/// The same numbers with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}
    int between(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
    bool oneIn(int ways) { return between(1, ways) == 1; }

private:
    std::mt19937_64 engine_;
};

/// Leapers, compounds, offsets and perhaps riders, with the default attacks or a random matrix.
TwinGame randomGame(Dice& dice, const GameShape& shape);

/// So many knights on the square spiral.
reference::Game literalKnights(std::size_t players);

/// The indices of cells 0 to end - 1, with -1 for one outside the frame.
std::vector<int> alongPath(const whorl::ColourGrid& grid, whorl::BoardKind board, whorl::Cell end);

std::vector<whorl::Point> pointsOf(const whorl::Board& board, whorl::Interval cells);

/// The first position at which two lists differ, or -1.
std::int64_t firstDifference(const std::vector<int>& a, const std::vector<int>& b);

void onEverySimdTarget(const std::function<void()>& test);

constexpr std::array<whorl::BoardKind, 5> allBoards{whorl::BoardKind::square, whorl::BoardKind::quadrant,
                                                    whorl::BoardKind::hilbert, whorl::BoardKind::hex,
                                                    whorl::BoardKind::antidiagonal};

}  // namespace helpers
