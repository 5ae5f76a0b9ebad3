// A libFuzzer target for every parser. The first byte of an input picks the parser, which may only throw an Error.
#include <array>
#include <fstream>

#include "batch/gallery/gallery.hpp"
#include "batch/survey/game_list.hpp"
#include "batch/survey/log.hpp"
#include "core/simulation/history.hpp"
#include "core/support/text.hpp"
#include "query/answers/gallery_entry.hpp"
#include "query/explorer/explorer.hpp"
#include "query/options/option_values.hpp"
#include "query/options/recipe_text.hpp"
#include "raster/palette_file.hpp"
#include "system/ledger.hpp"
#include "system/output.hpp"
#include "text/escape.hpp"
#include "text/latex.hpp"
#include "text/maths.hpp"
#include "whorl/error.hpp"

namespace {

using namespace whorl;
using Text = std::string_view;

void readWindow(Text text) {
    for (const BoardKind board :
         {BoardKind::square, BoardKind::quadrant, BoardKind::hilbert, BoardKind::hex, BoardKind::antidiagonal}) {
        static_cast<void>(Region(board, Frame::window(parseBox(text).window)).fillsBounds());
    }
}

/// A recipe that is accepted must survive being written and read again.
void readRecipeTwice(Text text) {
    const Recipe recipe = recipeIn(std::string("whorl-recipe:1:").append(text).append("!"));
    galleryEntry(recipe, "x");
    if (decodeRecipe(encodeRecipe(recipe)) != recipe) std::abort();
    const Recipe respelt = recipeOf(readJob(recipe));
    if (recipeOf(readJob(respelt)) != respelt) std::abort();
}

/// Palette files are fuzzed on their own, and here would only make it read the disk.
void readGallery(Text text) {
    if (folded(text).find("palette") != std::string::npos) return;
    const Gallery gallery = parseGallery(text, "gallery.toml");
    galleryPage(gallery);
    galleryLatex(gallery);
}

/// The input's pairs of bytes say where to change sound bytes, and by how much.
std::string damaged(std::string bytes, Text changes) {
    for (std::size_t i = 0, at = 0; i + 1 < changes.size() && !bytes.empty(); i += 2) {
        at = (at + static_cast<unsigned char>(changes[i])) % bytes.size();
        bytes[at] = static_cast<char>(bytes[at] + changes[i + 1]);
    }
    if (changes.size() % 2 == 1) bytes.resize(bytes.size() * static_cast<unsigned char>(changes.back()) / 255);
    return bytes;
}

std::filesystem::path scratch(Text name) {
    static const OutputFolder folder(std::filesystem::temp_directory_path() / "whorl-fuzz");
    return folder.path() / name;
}

std::filesystem::path saved(Text name, Text text) {
    std::ofstream(scratch(name), std::ios::binary) << text;
    return scratch(name);
}

void readLettering(Text text) {
    requirePlainText(text);
    const std::string lettering = latex::escaped(text) + std::string(text);
    htmlOfLatex(text);
    markupOf(lettering, true);
    markupOf(lettering, false);
    latexOf(lettering);
}

/// A topic, a space and a question. Nobody listens, so a long play is soon given up.
void askExplorer(Text text) {
    const std::size_t space = std::min(text.find(' '), text.size());
    explorer::Explorer(1, drawToMemory).answer(text.substr(0, space), text.substr(space), [](Text) { return false; });
}

/// Whatever happened to the file, the cell is right.
void readCheckpointFile(Text changes) {
    const std::filesystem::path path = scratch("kept");
    const auto turnOf = [&](Cell cell) { return Simulation({}, {.archive = checkpointFile(path)}).cell(cell).turn; };
    static const Turn expected = Simulation().cell(Cell{1000}).turn;
    static const std::string sound = [&] {
        for (const Cell cell : {100, 400, 900}) turnOf(cell);
        std::ifstream in(path, std::ios::binary);
        return std::string(std::istreambuf_iterator<char>(in), {});
    }();
    writeFile(path, damaged(sound, changes));
    if (turnOf(1000) != expected) std::abort();
}

/// What lies behind the file's checksums.
void readRecords(Text changes) {
    static const Simulation settled({.pieces = pieces("wazir,wazir")});
    static const bool proved = settled.prove().theorem.has_value();
    if (!proved) std::abort();
    const Rules& rules = settled.history().rules();
    const SharedFormula formula = settled.history().formulas().back();
    const Cell first = cellsOf(*formula, rules.board()).begin;
    readFormula({EntryKey::Kind::formula, first}, damaged(bytesOf(*formula, rules), changes), rules);
    const Cell end = segmentEnd(rules.board(), first);
    const Checkpoint checkpoint{
        end, formula->before(end), {std::make_shared<const Segment>(formula->segment({first, end}))}, {}, {}};
    const EntryKey key{EntryKey::Kind::checkpoint, end, checkpoint.before};
    readCheckpoint(readKey(damaged(bytesOf(key), changes), rules).value_or(key), damaged(bytesOf(checkpoint), changes),
                   rules);
}

const std::array<void (*)(Text), 18> parsers{
    [](Text text) { parseSigned(text); },
    [](Text text) { Rules({.pieces = pieces(text), .board = BoardKind::hex}); },
    [](Text text) { Rules({.attacks = attackMatrix(text)}); },
    readWindow,
    [](Text text) { colour(text); },
    [](Text text) { parsePalette(text, "palette"); },
    readGallery,
    readRecipeTwice,
    [](Text text) { static_cast<void>(Survey::fromText(text).games()); },
    [](Text text) { parseShard(text); },
    readCheckpointFile,
    readRecords,
    [](Text text) { readGameList(saved("games", text), BoardKind::square); },
    [](Text text) { SurveyLog::read(saved("log", text)); },
    [](Text text) { Ledger(saved(Ledger::fileName, text).parent_path()).save(); },
    [](Text text) { recipeIn(text); },
    readLettering,
    askExplorer,
};

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) return 0;
    try {
        parsers.at((data[0] - unsigned{'0'}) % parsers.size())({reinterpret_cast<const char*>(data) + 1, size - 1});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
