#pragma once

#include <string>

#include "whorl/palette.hpp"

namespace whorl {

struct PaletteFile {
    Palette colours;
    std::vector<std::string> names;  ///< One per colour, perhaps empty.
    std::string description;         ///< The first comment.
};

/// Reads a GIMP palette, or one hex value per line. Errors name the source and the line.
PaletteFile parsePalette(std::string_view text, std::string_view source);

std::vector<std::string> builtInPaletteNames();
PaletteFile builtInPalette(std::string_view name);

/// Whether a value of --palette is a path and not a name.
bool isPalettePath(std::string_view nameOrPath);

/// The host defines it, like the functions of core/support/host.hpp. The advice is for a file that is not text.
std::string readPaletteFile(std::string_view path, std::string_view advice);

}  // namespace whorl
