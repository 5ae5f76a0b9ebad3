#include <whorl/whorl.hpp>

int main() {
    const whorl::Game game{.pieces = {whorl::piece("knight"), whorl::piece("zebra")}};
    const whorl::ColourGrid grid = whorl::simulate(game, whorl::Frame::shells(2000));
    whorl::writePng(grid, whorl::palette("okabe-ito"), "zebra.png");

    whorl::draw({"diagram", {{"shells", "8"}, {"style", "filled"}}}, "shells.pdf");
}
