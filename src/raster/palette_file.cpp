#include "raster/palette_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/support/text.hpp"
#include "raster/colour.hpp"
#include "text/built_in.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t mostColours = 1'000'000;
constexpr std::string_view formatAdvice = "a palette is a GIMP .gpl file or a .hex file with one RRGGBB per line";

/// "r g b [name]", or with four channels "r g b a [name]". A colour is opaque unless its alpha is 0.
bool addGimpColour(std::string_view line, std::size_t channels, PaletteFile& file) {
    std::array<std::uint8_t, 4> levels{0, 0, 0, 255};
    for (std::uint8_t& level : std::span(levels).first(channels)) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t"));
        line = trimmed(line.substr(word.size()));
        const std::int64_t number = toInteger(word).value_or(-1);
        if (number < 0 || number > 255) return false;
        level = static_cast<std::uint8_t>(number);
    }
    file.colours.push_back(levels[3] == 0 ? transparent : Colour{levels[0], levels[1], levels[2]});
    file.names.emplace_back(line);
    return true;
}

bool readGimpLine(const std::string& line, std::size_t& channels, PaletteFile& file) {
    if (line.starts_with('#') && file.description.empty()) file.description = trimmed(line.substr(1));
    const std::vector<std::string> heading = split(folded(line), ':');
    if (heading.size() == 2 && heading[0] == "channels" && (heading[1] == "rgb" || heading[1] == "rgba")) {
        channels = heading[1].size();
        return true;
    }
    return line.starts_with('#') || (heading.size() > 1 && (heading[0] == "name" || heading[0] == "columns")) ||
           addGimpColour(line, channels, file);
}

bool readHexLine(const std::string& line, PaletteFile& file) {
    const std::optional<Colour> colour = fromHex(line);
    if (!colour) return false;
    file.colours.push_back(*colour);
    file.names.emplace_back();
    return true;
}

}  // namespace

PaletteFile parsePalette(std::string_view text, std::string_view source) {
    PaletteFile file;
    bool gimp = false;
    std::size_t channels = 3;
    int number = 0;
    for (const std::string& line : split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n')) {
        ++number;
        if (line.empty()) continue;
        if (file.colours.empty() && joined(words(folded(line)), " ") == "gimp palette") {
            gimp = true;
        } else if (!(gimp ? readGimpLine(line, channels, file) : readHexLine(line, file))) {
            const std::string numbers = fmt::format("expected {} numbers from 0 to 255", channels);
            throw UsageError(fmt::format("{}:{}: {} is not a colour; {}", source, number, inQuotes(line.substr(0, 60)),
                                         gimp ? numbers : formatAdvice));
        }
        if (file.colours.size() > mostColours)
            throw UsageError(
                fmt::format("{}:{}: a palette has at most {} colours", source, number, grouped(mostColours)));
    }
    if (file.colours.empty()) throw UsageError(fmt::format("{}: the palette has no colours", source));
    return file;
}

std::vector<std::string> builtInPaletteNames() {
    std::vector<std::string> names;
    for (const BuiltInFile& file : builtInFiles()) {
        const std::vector<std::string> parts = split(replaced(file.path, {{'.', "/"}}), '/');
        if (parts.front() == "palettes") names.push_back(parts[1]);
    }
    return names;
}

PaletteFile builtInPalette(std::string_view name) {
    const std::vector<std::string> names = builtInPaletteNames();
    return parsePalette(builtInFile(fmt::format("palettes/{}.gpl", names[choose("palette", name, names)])), name);
}

bool isPalettePath(std::string_view nameOrPath) { return nameOrPath.find_first_of("./") != std::string_view::npos; }

Palette palette(std::string_view nameOrPath) {
    return (isPalettePath(nameOrPath) ? parsePalette(readPaletteFile(nameOrPath, formatAdvice), nameOrPath)
                                      : builtInPalette(nameOrPath))
        .colours;
}

}  // namespace whorl
