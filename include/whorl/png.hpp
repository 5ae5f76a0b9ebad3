#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "whorl/colour_grid.hpp"
#include "whorl/palette.hpp"

namespace whorl {

enum class Compression : std::uint8_t { fast, best };

/// Which shells get a line around them.
struct Outlines {
    Shell every = 0;  ///< Each multiple of this, if it is not 0.
    std::vector<Shell> shells = {};
    std::optional<Colour> colour = {};
};

struct PngOptions {
    std::int64_t scale = 1;  ///< Pixels across one cell.
    Outlines outlines = {};
    std::optional<double> dpi = {};
    Compression compression = Compression::fast;
};

/// Writes an indexed PNG whose indices are the grid's. Cells outside the frame take the next index, which is
/// transparent. A grid with more than 256 indices is written in true colour. The file appears whole or not at all.
/// Unlike draw(), it stores no recipe, because a grid does not know its game.
void writePng(const ColourGrid& grid, const Palette& palette, const std::filesystem::path& path,
              const PngOptions& options = {}, const Execution& execution = {});

}  // namespace whorl
