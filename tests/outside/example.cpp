#include <whorl/whorl.hpp>

int main() {
    const whorl::Simulation game({.pieces = whorl::pieces("knight,zebra")});
    whorl::writePng(game.grid(whorl::Frame::shells(2000)), whorl::palette("okabe-ito"), "zebra.png");

    const whorl::Subject knights{.frame = whorl::Frame::shells(8)};
    whorl::draw(whorl::Diagram{knights, {.cells = whorl::CellStyle::filled}}, "shells.pdf");
}
