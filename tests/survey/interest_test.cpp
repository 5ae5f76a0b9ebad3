#include <cmath>

#include "batch/survey/survey.hpp"
#include "core/analysis/interest.hpp"
#include "helpers/catch.hpp"
#include "whorl/simulation.hpp"

using namespace whorl;

namespace {

/// The manual's definition, cell by cell, for a picture whose least blocks are 6 wide.
double literalInterest(const ColourGrid& grid) {
    const Window bounds = grid.bounds();
    std::vector<double> contrasts;
    for (Coordinate side = 6; std::min(bounds.width(), bounds.height()) / side >= 8; side *= 2) {
        const auto countsAt = [&](Coordinate left, Coordinate bottom) {
            std::vector<int> counts(grid.indices());
            for (Coordinate i = 0; i < side * side; ++i) {
                const std::optional<int> index = grid.at({left + i % side, bottom + i / side});
                if (!index) return std::vector<int>();
                ++counts[*index];
            }
            return counts;
        };
        double changes = 0;
        double cells = 0;
        for (Coordinate y = bounds.bottom; y <= bounds.top; y += side) {
            for (Coordinate x = bounds.left; x <= bounds.right; x += side) {
                const std::vector<int> here = countsAt(x, y);
                for (const std::vector<int>& next : {countsAt(x + side, y), countsAt(x, y + side)}) {
                    if (here.empty() || next.empty()) continue;
                    cells += static_cast<double>(side * side);
                    for (std::size_t i = 0; i < here.size(); ++i) changes += std::max(here[i] - next[i], 0);
                }
            }
        }
        contrasts.push_back(changes / cells);
    }
    double interest = 10;
    for (const double contrast : contrasts) interest *= std::pow(contrast, 1 / static_cast<double>(contrasts.size()));
    return interest;
}

}  // namespace

TEST_CASE("survey: interest is what the manual says") {
    for (const Game& game : {Game{}, Game{.pieces = pieces("knight,zebra,camel,ferz"), .board = BoardKind::quadrant},
                             Game{.pieces = pieces("zebra,knight,alfil"), .board = BoardKind::antidiagonal}}) {
        const ColourGrid grid = Simulation(game).grid(Frame::cells(45'000));
        CHECK(std::abs(visualInterest(grid) - literalInterest(grid)) < 1e-4);
    }
}

TEST_CASE("survey: structure at many scales scores above wedges, noise and plain fields") {
    const auto interest = [](const char* army, BoardKind board = BoardKind::square) {
        return visualInterest(Simulation(Game{.pieces = pieces(army), .board = board}).grid(Frame::cells(1'000'000)));
    };
    const double rich = std::min({interest("knight,zebra"), interest("knight,antelope"), interest("knight,knight")});
    for (const char* const wedges : {"knight,ferz", "knight,camel", "wazir,ferz"}) CHECK(rich > 1.5 * interest(wedges));
    CHECK(rich > 3 * interest("knight,knight", BoardKind::hilbert));
    CHECK(interest("wazir") == 0);
    CHECK(visualInterest(Simulation().grid(Frame::cells(1))) == 0);
}
