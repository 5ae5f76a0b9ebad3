#include "render/colour/palette_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "files/built_in.hpp"
#include "files/files.hpp"
#include "render/colour/colour.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::size_t mostColours = 4096;

/// "r g b [name]"
bool addGimpColour(std::string_view line, PaletteFile& file) {
    std::array<std::uint8_t, 3> levels{};
    for (std::uint8_t& level : levels) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t"));
        line = trimmed(line.substr(word.size()));
        const std::int64_t number = toInteger(word).value_or(-1);
        if (number < 0 || number > 255) return false;
        level = static_cast<std::uint8_t>(number);
    }
    file.colours.push_back({levels[0], levels[1], levels[2]});
    file.names.emplace_back(line);
    return true;
}

bool readGimpLine(const std::string& line, PaletteFile& file) {
    if (line.starts_with('#') && file.description.empty()) file.description = trimmed(line.substr(1));
    const std::string lower = folded(line);
    return line.starts_with('#') || lower.starts_with("name:") || lower.starts_with("columns:") ||
           addGimpColour(line, file);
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
    int number = 0;
    for (const std::string& line : split(text, '\n')) {
        ++number;
        if (line.empty()) continue;
        if (file.colours.empty() && folded(line) == "gimp palette") {
            gimp = true;
        } else if (!(gimp ? readGimpLine(line, file) : readHexLine(line, file))) {
            throw UsageError(
                fmt::format("{}:{}: {} is not a colour; expected {}", source, number, inQuotes(line),
                            gimp ? "three numbers from 0 to 255" : "RRGGBB, or 'GIMP Palette' as the first line"));
        }
        if (file.colours.size() > mostColours)
            throw UsageError(fmt::format("{}:{}: a palette has at most {} colours", source, number, mostColours));
    }
    if (file.colours.empty()) throw UsageError(fmt::format("{}: the palette has no colours", source));
    return file;
}

std::vector<std::string> builtInPaletteNames() {
    std::vector<std::string> names;
    for (const BuiltInFile& file : builtInFiles()) {
        if (file.path.starts_with("palettes/")) names.push_back(std::filesystem::path(file.path).stem().string());
    }
    return names;
}

PaletteFile builtInPalette(std::string_view name) {
    const std::vector<std::string> names = builtInPaletteNames();
    return parsePalette(builtInFile(fmt::format("palettes/{}.gpl", names[choose("palette", name, names)])), name);
}

bool isPalettePath(std::string_view nameOrPath) { return nameOrPath.find_first_of("./") != std::string_view::npos; }

Palette palette(std::string_view nameOrPath) {
    return (isPalettePath(nameOrPath) ? parsePalette(readTextFile(nameOrPath), nameOrPath) : builtInPalette(nameOrPath))
        .colours;
}

}  // namespace whorl
