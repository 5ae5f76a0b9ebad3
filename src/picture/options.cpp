#include "picture/options.hpp"

#include "support/text.hpp"

namespace whorl {
namespace {

using Text = const std::string&;

template <typename Enum>
Enum chosen(std::string_view what, Text name, const std::vector<std::string>& choices) {
    return static_cast<Enum>(choose(what, name, choices));
}

template <typename Read>
std::vector<std::invoke_result_t<Read, Text>> listOf(Text text, const Read& read) {
    std::vector<std::invoke_result_t<Read, Text>> items;
    for (Text item : split(text, ',')) items.push_back(read(item));
    return items;
}

}  // namespace

const std::vector<OptionGroup>& optionGroups() {
    static const std::vector<OptionGroup> groups{
        {"Game",
         "render",
         {
             {"pieces", "LIST", "One piece per player: knight,3:2,knight+wazir (default knight,knight)",
              [](Picture& p, Text v) { p.game.pieces = listOf(v, piece); }},
             {"attacks", "ROWS", "Row i says whom player i attacks: 011,001,100",
              [](Picture& p, Text v) { p.game.attacks = attackMatrix(v); }},
             {"board", "NAME", "square (default), quadrant, hilbert or hex",
              [](Picture& p, Text v) { p.game.board = chosen<BoardKind>("board", v, boardNames()); }},
             {"rule", "NAME", "turns (default), or mex for values instead of players",
              [](Picture& p, Text v) {
                  p.game.rule = chosen<Rule>("rule", v, {"turns", "mex"});
              }},
         }},
        {"Frame",
         "render",
         {
             {"cells", "N", "Cells 0 to N-1: 64000000, 64e6, 64M or 2^26",
              [](Picture& p, Text v) { p.frame = Frame::cells(parseCount(v, 1, mostCells)); }},
             {"shells", "K", "Shells 0 to K", [](Picture& p, Text v) { p.frame = Frame::shells(parseCount(v)); }},
         }},
        {"Output",
         "render",
         {
             {"compress", "HOW", "fast (default) or best",
              [](Picture& p, Text v) {
                  p.png.compression = chosen<Compression>("compression", v, {"fast", "best"});
              }},
         }},
    };
    return groups;
}

}  // namespace whorl
