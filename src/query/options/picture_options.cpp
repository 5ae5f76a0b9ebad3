// The options of colours, pixels, animation and the puzzles.
#include "puzzles/friendly/friendly.hpp"
#include "puzzles/plies/plies.hpp"
#include "query/options/option_table.hpp"
#include "raster/grid_raster.hpp"
#include "raster/palette_file.hpp"

namespace whorl::option_table {
namespace {

Palette& paletteOf(JobDraft& draft) {
    Subject& subject = draft.part<Subject>();
    if (subject.palette.empty()) subject.palette = usualPalette(draft.game, subject.view);
    return subject.palette;
}

/// Nothing if it is not built in, and empty if it is the usual one.
std::optional<std::string> paletteName(JobDraft& draft) {
    if (paletteOf(draft) == usualPalette(draft.game, draft.part<View>())) return "";
    for (const std::string& name : builtInPaletteNames()) {
        if (palette(name) == paletteOf(draft)) return name;
    }
    return std::nullopt;
}

Values writePalette(JobDraft& draft) {
    const std::string name = paletteName(draft).value_or("");
    return name.empty() ? Values{} : Values{name};
}

bool isScale(JobDraft& draft) { return !hasPlayers(draft.game) || draft.part<View>().colourBy == ColourBy::turn; }

void readColours(JobDraft& draft, Text list) {
    Palette& colours = paletteOf(draft);
    colours.resize(1);
    std::ranges::copy(ListOf{colour}(list), std::back_inserter(colours));
    if (!isScale(draft) && std::ssize(colours) <= draft.game.players())
        throw UsageError(fmt::format("{} are needed, one for each player", counted(draft.game.players(), "colour")));
}

Values writeColours(JobDraft& draft) {
    if (paletteName(draft)) return {};
    Palette used(paletteOf(draft).begin() + 1, paletteOf(draft).end());
    if (!isScale(draft) && std::ssize(used) > draft.game.players()) used.resize(draft.game.players());
    return {joined(valuesOf(used, Speller()), ",")};
}

Values writeBackground(JobDraft& draft) { return paletteName(draft) ? Values{} : Values{spelt(paletteOf(draft)[0])}; }

/// Spaces part the names only where each player then has one.
void readNames(JobDraft& draft, Text list) {
    const bool spaced = list.find(',') == std::string::npos && std::ssize(words(list)) == draft.game.players();
    draft.part<Subject>().names = spaced ? words(list) : split(list, ',');
}

Values writeNames(JobDraft& draft) {
    const Values& names = draft.part<Subject>().names;
    return names.empty() ? names : Values{joined(names, ",")};
}

void readOutlineEvery(JobDraft& draft, Text count) {
    draft.part<Outlines>().every = parseCount(count, 0, mostCells);
    if (Diagram* const diagram = partOf<Diagram>(draft.job))
        diagram->style.noOutlines = draft.part<Outlines>().every == 0;
}

Values writeOutlineEvery(JobDraft& draft) {
    const Diagram* const diagram = partOf<Diagram>(draft.job);
    const Shell every = draft.part<Outlines>().every;
    return every != 0 || (diagram != nullptr && diagram->style.noOutlines) ? Values{spelt(every)} : Values{};
}

}  // namespace

std::vector<OptionGroup> pictureOptions() {
    // clang-format off
    return {
        {"Colours", "render,diagram,animate,explore", {
            choice<ColourBy>({"colour-by", "WHAT", "owner (default), record, or turn for who leads and who lags"},
                             &View::colourBy, {"colouring", {"owner", "record", "turn"}}),
            field({"largest-value", "N", "Under the mex rule: the value that gets the last colour"},
                  &Subject::largestValue, Count<int>{0, 65'535}),
        }},
        {"Colours", "render,diagram,animate,stats,prove,cell,explore", {
            {"palette", "NAME|FILE", "A built-in palette, or a .gpl or .hex file", text,
             [](JobDraft& draft, Text name) { draft.part<Subject>().palette = palette(name); }, writePalette},
            {"colours", "LIST", "One hex value or CSS name per player", value, readColours, writeColours},
            {"background", "COLOUR", "The colour of empty cells, or none", text,
             [](JobDraft& draft, Text name) { paletteOf(draft)[0] = colour(name); }, writeBackground},
            {"names", "LIST", "The players' names, for legends", value, readNames, writeNames},
        }},
        {"Colours", "render,diagram,animate", {
            {"outline-every", "K", "Outline every K-th shell; 0 for none", value, readOutlineEvery, writeOutlineEvery},
            field({"outline-shells", "LIST", "Outline those shells: 100,4111"},
                  &Outlines::shells, ListOf{Count<>{0, unbounded}}),
            field({"outline-colour", "COLOUR", "The colour of outlines", text}, &Outlines::colour, colour),
        }},
        {"Pixels", "render", {
            field({"scale", "K", "K x K pixels per cell"}, &Render::scale, Count<>{1, largestScale}),
            field({"fit", "PIXELS|WxH", "An overview with that longer side, or cropped to that size"},
                  &Render::fit, parseFit),
            field({"zoom", "FACTOR", "With --fit: magnify about cell 0, or the middle of a window"},
                  &Render::zoom, Real{1, 1e9}),
            flag("tiles", "A Deep Zoom image and a page to explore it; give -o NAME.dzi", &Render::tiles),
        }},
        {"Animation", "animate", {
            choice<Animation::Motion>({"motion", "KIND", "turns (default): the board fills; or zoom: out from single cells"},
                                      &Animation::motion, {"motion", {"turns", "zoom"}}),
            field({"length", "SECONDS", "Default 6"}, &Animation::seconds, Real{0.1, 600}),
            field({"fps", "N", "Frames per second; default 20"}, &Animation::framesPerSecond, Count<int>{1, 60}),
            field({"size", "PIXELS|WxH", "The longer side, or a size to crop to; default 600"},
                  &Animation::size, parseFit),
            flag("follow", "Start close, and pull back as the pieces spread (default)", &Animation::follows),
            field({"title", "TEXT", "A heading", text}, &Animation::title, asText),
        }},
        {"Problem", "friendly", {
            field({"grid", "N|WxH", "The size of the grid", positional}, &FriendlyFigure::grid, friendly::parseSize),
            field({"need", "K", "Coloured friends that each square needs; default 2"},
                  &FriendlyFigure::need, Count<int>{1, 9}),
            flag("proof", "Draw the lower bound as well", &FriendlyFigure::proof),
            flag("numbers", "Label each square with its number of coloured friends", &FriendlyFigure::numbers),
        }},
        {"Problem", "plies", {
            field({"ply", "N", "Ply 1 is White's first move", positional}, &PliesFigure::ply, Count<>{1, chess::lastPly}),
        }},
        {"Output", "render,diagram,plate,stats,prove,friendly,plies", {
            field({"dpi", "N", "Pixels per inch in print; a page's default is 300"}, &PngStyle::dpi, Real{10, 10'000}),
        }},
        {"Output", "render,diagram,animate,plate", {
            choice<Compression>({"compress", "HOW", "For PNG: fast (default) or best"},
                                &PngStyle::compression, {"compression", {"fast", "best"}}),
        }},
    };
    // clang-format on
}

}  // namespace whorl::option_table
