// Every option of a picture, once. The command line, gallery files and stored recipes all go through this table.
#include "jobs/recipe/options.hpp"

#include "core/support/text.hpp"
#include "jobs/catalogue/catalogue.hpp"
#include "jobs/recipe/option_values.hpp"
#include "jobs/recipe/recipe_text.hpp"
#include "puzzles/plies/plies.hpp"
#include "render/raster/grid_raster.hpp"

namespace whorl {
namespace {

using Text = const std::string&;
using enum Option::Kind;

template <typename Enum>
Enum chosen(std::string_view what, Text name, const std::vector<std::string>& choices) {
    return static_cast<Enum>(choose(what, name, choices));
}

template <typename Read>
std::vector<std::invoke_result_t<Read, Text>> listOf(Text list, const Read& read) {
    std::vector<std::invoke_result_t<Read, Text>> items;
    for (Text item : split(list, ',')) items.push_back(read(item));
    return items;
}

void setColours(Picture& picture, Text list) {
    picture.palette.resize(1);
    for (Text item : split(list, ',')) picture.palette.push_back(colour(item));
}

void setLabels(Picture& picture, Text name) {
    picture.style.labels = chosen<Labels>("label", name, {"number", "turn", "value", "coordinates", "none"});
}

void setOutlineEvery(Picture& picture, Text count) {
    picture.png.outlines.every = parseCount(count, 0, mostCells);
    picture.style.noOutlines = picture.png.outlines.every == 0;
}

}  // namespace

const std::vector<OptionGroup>& optionGroups() {
    // clang-format off
    static const std::vector<OptionGroup> groups{
        {"Game", "render,diagram,animate,stats,terms", {
            {"preset", "NAME", "A named game or an A-number; other options override it",
             [](Picture&, Text v) { presetNamed(v); }, text},
            {"pieces", "LIST", "One piece per player: knight,3:2,knight+wazir (default knight,knight)",
             [](Picture& p, Text v) { p.game.pieces = listOf(v, piece); }},
            {"attacks", "ROWS", "Row i says whom player i attacks: 011,001,100",
             [](Picture& p, Text v) { p.game.attacks = attackMatrix(v); }},
            {"board", "NAME", "square (default), quadrant, hilbert or hex",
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
        {"Colours", "render,diagram,animate,stats", {
            {"palette", "NAME|FILE", "A built-in palette, or a .gpl or .hex file",
             [](Picture& p, Text v) { p.palette = palette(v); }, text},
            {"colours", "LIST", "One hex value or CSS name per player", setColours},
            {"background", "COLOUR", "The colour of empty cells, or none",
             [](Picture& p, Text v) { p.palette[0] = colour(v); }, text},
            {"names", "LIST", "The players' names, for legends",
             [](Picture& p, Text v) { p.names = split(v, ','); }},
        }},
        {"Colours", "render,diagram,animate", {
            {"colour-by", "WHAT", "owner (default), record, or turn for who leads and who lags",
             [](Picture& p, Text v) { p.view.colourBy = chosen<ColourBy>("colouring", v, {"owner", "record", "turn"}); },
             text},
            {"outline-every", "K", "Outline every K-th shell; 0 for none", setOutlineEvery},
            {"outline-shells", "LIST", "Outline those shells: 100,4111",
             [](Picture& p, Text v) { p.png.outlines.shells = listOf(v, [](Text k) { return parseCount(k); }); }},
            {"outline-colour", "COLOUR", "The colour of outlines",
             [](Picture& p, Text v) { p.png.outlines.colour = colour(v); }, text},
        }},
        {"Pixels", "render", {
            {"scale", "K", "K x K pixels per cell",
             [](Picture& p, Text v) { p.png.scale = parseCount(v, 1, largestScale); }},
            {"fit", "PIXELS|WxH", "An overview with that longer side, or cropped to that size",
             [](Picture& p, Text v) { p.fit = parseFit(v); }},
            {"zoom", "FACTOR", "With --fit: magnify about cell 0, or the middle of a window",
             [](Picture& p, Text v) { p.zoom = parseNumber(v, 1, 1e9); }},
            {"tiles", "", "A Deep Zoom image and a page to explore it; give -o NAME.dzi",
             [](Picture& p, Text v) { p.tiles = parseToggle(v); }, toggle},
        }},
        {"Diagram", "diagram", {
            {"style", "NAME", "sloane (default): circles and slashes; or filled",
             [](Picture& p, Text v) { p.style.cells = chosen<CellStyle>("style", v, {"sloane", "filled"}); }, text},
            {"labels", "WHAT", "number (default), turn, value, coordinates or none", setLabels, text},
            {"mark", "CELL|X,Y", "Point at a cell; repeatable",
             [](Picture& p, Text v) { p.style.marks.push_back(parseMark(v)); }, repeated},
            {"box", "X0,Y0,X1,Y1[:LABEL]", "Point at a rectangle; repeatable",
             [](Picture& p, Text v) { p.style.boxes.push_back(parseBox(v)); }, repeated},
            {"path", "", "Show the way that the cells are numbered",
             [](Picture& p, Text v) { p.style.path = parseToggle(v); }, toggle},
            {"axes", "", "Coordinates along the edges (default for windows and large frames)",
             [](Picture& p, Text v) { p.style.axes = parseToggle(v); }, toggle},
        }},
        {"Animation", "animate", {
            {"motion", "KIND", "turns (default): the board fills; or zoom: out from single cells",
             [](Picture& p, Text v) { p.animation.motion = chosen<Animation::Motion>("motion", v, {"turns", "zoom"}); },
             text},
            {"length", "SECONDS", "Default 6",
             [](Picture& p, Text v) { p.animation.seconds = parseNumber(v, 0.1, 600); }},
            {"fps", "N", "Frames per second; default 20",
             [](Picture& p, Text v) { p.animation.framesPerSecond = static_cast<int>(parseCount(v, 1, 60)); }},
            {"size", "PIXELS|WxH", "The longer side, or a size to crop to; default 600",
             [](Picture& p, Text v) { p.fit = parseFit(v); }},
        }},
        {"Plate", "plate", {
            {"panel", "RECIPE", "A panel's options, such as 'shells=8;style=filled'; repeatable",
             [](Picture& p, Text v) { p.plate.panels.emplace_back().recipe = decodeRecipe(v); }, repeated},
            {"columns", "N", "Panels per row",
             [](Picture& p, Text v) { p.plate.columns = static_cast<int>(parseCount(v, 1, 12)); }},
            {"box-windows", "", "Box each window on the smallest panel of the same game around it",
             [](Picture& p, Text v) { p.plate.boxesWindows = parseToggle(v); }, toggle},
        }},
        {"Problem", "friendly", {
            {"grid", "N|WxH", "The size of the grid",
             [](Picture& p, Text v) { p.friendlyProblem.size = friendly::parseSize(v); }, positional},
            {"need", "K", "Coloured friends that each square needs; default 2",
             [](Picture& p, Text v) { p.friendlyProblem.need = static_cast<int>(parseCount(v, 1, 9)); }},
            {"proof", "", "Draw the lower bound as well",
             [](Picture& p, Text v) { p.friendlyLook.proof = parseToggle(v); }, toggle},
            {"numbers", "", "Label each square with its number of coloured friends",
             [](Picture& p, Text v) { p.friendlyLook.numbers = parseToggle(v); }, toggle},
        }},
        {"Problem", "plies", {
            {"ply", "N", "Ply 1 is White's first move",
             [](Picture& p, Text v) { p.ply = parseCount(v, 1, chess::lastPly); }, positional},
        }},
        {"Page", "diagram,plate,stats,friendly,plies", {
            {"width", "LENGTH", "Of the page: 85mm, 8.5cm, 3.3in or 240pt",
             [](Picture& p, Text v) { p.style.width = parseLength(v); }, text},
            {"title", "TEXT", "A heading", [](Picture& p, Text v) { p.style.title = v; }, text},
            {"legend", "", "Explain the colours (default where they need it)",
             [](Picture& p, Text v) { p.style.legend = parseToggle(v); }, toggle},
            {"font", "FAMILY", "An installed font; default DejaVu Sans",
             [](Picture& p, Text v) { p.style.font = v; }, text},
        }},
        {"Output", "render,diagram,plate,stats,friendly,plies", {
            {"dpi", "N", "Pixels per inch in print; a page's default is 300",
             [](Picture& p, Text v) { p.png.dpi = parseNumber(v, 10, 10'000); }},
        }},
        {"Output", "render,diagram,animate,plate", {
            {"compress", "HOW", "For PNG: fast (default) or best",
             [](Picture& p, Text v) { p.png.compression = chosen<Compression>("compression", v, {"fast", "best"}); },
             text},
        }},
    };
    // clang-format on
    return groups;
}

}  // namespace whorl
