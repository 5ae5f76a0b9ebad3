// The options that say what is played.
#include "jobs/catalogue/catalogue.hpp"
#include "jobs/recipe/option_table.hpp"

namespace whorl::option_table {

std::vector<OptionGroup> gameOptions() {
    // clang-format off
    return {
        {"Game", "render,diagram,animate,stats,terms", {
            {"preset", "NAME", "A named game or an A-number; other options override it",
             [](Picture&, Text v) { presetNamed(v); }, text},
            {"pieces", "LIST", "One piece per player: knight,3:2,knight+wazir (default knight,knight)",
             [](Picture& p, Text v) { p.game.pieces = listOf(v, piece); }},
            {"attacks", "ROWS", "Row i says whom player i attacks: 011,001,100",
             [](Picture& p, Text v) { p.game.attacks = attackMatrix(v); }},
            {"board", "NAME", "square (default), quadrant, hilbert, hex or antidiagonal",
             [](Picture& p, Text v) { p.game.board = chosen<BoardKind>("board", v, boardNames()); }, text},
            {"rule", "NAME", "turns (default), or mex for values instead of players",
             [](Picture& p, Text v) { p.game.rule = chosen<Rule>("rule", v, {"turns", "mex"}); }, text},
        }},
        {"Frame", "render,diagram,animate,stats", {
            {"cells", "N", "Cells 0 to N-1: 64000000, 64e6, 64M or 2^26",
             [](Picture& p, Text v) { p.frame = Frame::cells(parseCount(v, 1, mostCells)); }},
            {"shells", "K", "Shells 0 to K",
             [](Picture& p, Text v) { p.frame = Frame::shells(parseCount(v)); }},
            {"window", "X0,Y0,X1,Y1", "That rectangle, both ends included, y upward",
             [](Picture& p, Text v) { p.frame = Frame::window(parseWindow(v)); }},
            {"turns", "T", "The board after T turns, not its final state",
             [](Picture& p, Text v) { p.view.turns = parseCount(v, 0, mostCells); }},
        }},
    };
    // clang-format on
}

}  // namespace whorl::option_table
