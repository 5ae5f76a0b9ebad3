// The options of colours, pixels, animation and the puzzles.
#include "jobs/recipe/option_table.hpp"
#include "puzzles/plies/plies.hpp"
#include "render/raster/grid_raster.hpp"

namespace whorl::option_table {
namespace {

void setColours(Picture& picture, Text list) {
    picture.palette.resize(1);
    for (Text item : listItems(list, colour)) picture.palette.push_back(colour(item));
}

void setOutlineEvery(Picture& picture, Text count) {
    picture.png.outlines.every = parseCount(count, 0, mostCells);
    picture.style.noOutlines = picture.png.outlines.every == 0;
}

}  // namespace

std::vector<OptionGroup> pictureOptions() {
    // clang-format off
    return {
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
            {"follow", "", "Start close, and pull back as the pieces spread (default)",
             [](Picture& p, Text v) { p.animation.follows = parseToggle(v); }, toggle},
            {"title", "TEXT", "A heading", [](Picture& p, Text v) { p.style.title = v; }, text},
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
}

}  // namespace whorl::option_table
