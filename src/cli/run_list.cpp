#include <fmt/format.h>

#include "cli/command.hpp"
#include "core/analysis/readings.hpp"
#include "core/game/rules.hpp"
#include "core/support/text.hpp"
#include "puzzles/puzzle_terms.hpp"
#include "query/options/catalogue.hpp"
#include "raster/colour.hpp"
#include "raster/palette_file.hpp"

namespace whorl::cli {
namespace {

std::string gameOf(const CatalogueEntry& entry) {
    std::string text = entry.field("pieces");
    for (const auto& [name, value] : entry.gameOptions()) {
        if (name != "pieces") text += fmt::format(" --{} {}", name, value);
    }
    return text;
}

std::string listPieces() {
    Table rows{{"Names", "Attacks as"}};
    for (const NamedPiece& named : namedPieces())
        rows.push_back({std::string(named.names), std::string(named.definition)});
    return aligned(rows) +
           "\nm:n leaps m one way and n the other. m:n-rider or camelrider repeats the leap and is never blocked.\n"
           "x/y is one offset. Join any of these with +, as in knight+wazir.\n";
}

std::string listPresets() {
    Table rows{{"Preset", "Game", "Credit"}};
    for (const CatalogueEntry& entry : presets()) rows.push_back({entry.name, gameOf(entry), entry.field("credit")});
    return aligned(rows) + "\nThe A-numbers of 'whorl list sequences' are presets too.\n";
}

std::string listPalettes() {
    Table rows{{"Palette", "Players", "Starts with", "Description"}};
    for (const std::string& name : builtInPaletteNames()) {
        const PaletteFile file = builtInPalette(name);
        rows.push_back({name, std::to_string(file.colours.size() - 1),
                        joined({toText(file.colours[0]), toText(file.colours[1]), toText(file.colours[2])}, " "),
                        file.description});
    }
    return aligned(rows);
}

std::string listSequences() {
    Table rows{{"Sequence", "Offset", "Reading", "Game"}};
    for (const CatalogueEntry& entry : sequences()) {
        const std::string puzzle = entry.field("puzzle");
        std::string reading = entry.field("reading");
        for (const char* const key : {"player", "value"}) {
            if (!entry.field(key).empty()) reading += fmt::format(" of {} {}", key, entry.field(key));
        }
        if (!entry.field("values-from").empty()) reading += ", from 1";
        rows.push_back({entry.name, entry.field("offset"), puzzle.empty() ? reading : "puzzle",
                        puzzle.empty() ? gameOf(entry) : std::string(puzzleSequence(puzzle).description)});
    }
    return aligned(rows);
}

std::string listReadings() {
    Table rows{{"Reading", "Offset", "Terms"}};
    for (const ReadingInfo& info : readings())
        rows.push_back({std::string(info.name), std::to_string(info.offset), std::string(info.description)});
    return aligned(rows);
}

}  // namespace

void runList(const Request& request) {
    constexpr std::array lists{listPieces, listPresets, listPalettes, listSequences, listReadings};
    print(lists.at(
        choose("list", request.operand.value_or(""), {"pieces", "presets", "palettes", "sequences", "readings"}))());
}

}  // namespace whorl::cli
