// A libFuzzer target for every parser. The first byte of an input picks the parser, which may only throw an Error.
#include <array>

#include "core/support/text.hpp"
#include "jobs/gallery/gallery.hpp"
#include "jobs/recipe/option_values.hpp"
#include "jobs/recipe/recipe_file.hpp"
#include "jobs/recipe/recipe_text.hpp"
#include "jobs/survey/survey.hpp"
#include "render/colour/palette_file.hpp"
#include "whorl/error.hpp"

namespace {

using namespace whorl;
using Text = std::string_view;

void readWindow(Text text) {
    for (const BoardKind board : {BoardKind::square, BoardKind::quadrant, BoardKind::hilbert, BoardKind::hex}) {
        static_cast<void>(Region(board, Frame::window(parseBox(text).window)).fillsBounds());
    }
}

/// A recipe that is accepted must survive being written and read again.
void readRecipeTwice(Text text) {
    const Recipe recipe = recipeIn(std::string("whorl-recipe:1:").append(text).append("!"));
    galleryEntry(recipe, "x");
    if (decodeRecipe(encodeRecipe(recipe)) != recipe) std::abort();
}

/// Palette files are fuzzed on their own, and here would only make it read the disk.
void readGallery(Text text) {
    if (folded(text).find("palette") != std::string::npos) return;
    const Gallery gallery = parseGallery(text, "gallery.toml");
    galleryPage(gallery);
    galleryLatex(gallery);
}

const std::array<void (*)(Text), 10> parsers{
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
