// Links whorl::core alone.
#include <whorl/simulation.hpp>

int main() {
    const whorl::Simulation game;
    const whorl::Overview far = game.overview(whorl::Frame::cells(1'000'000'000'000), 10);
    return game.prove().theorem && game.cell(whorl::Cell{2}).owner == 1 && far.size.width == 10 ? 0 : 1;
}
