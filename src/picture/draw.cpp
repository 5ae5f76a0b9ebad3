#include <fmt/core.h>

#include "picture/picture.hpp"
#include "raster/grid_raster.hpp"
#include "raster/png_writer.hpp"
#include "support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {

void draw(const Recipe& recipe, const std::filesystem::path& path, const Execution& execution) {
    const Picture picture = readPicture(recipe);
    const Scene scene = picture.scene();
    if (extensionOf(path) != "png") throw UsageError(fmt::format("{} must end in .png", inQuotes(path.string())));
    checkSize(scaledSize(scene.region, picture.png.scale));
    OutputFile file(path);
    const ColourGrid grid = simulate(scene, execution);
    const Raster raster =
        gridRaster(grid, colourTable(grid.storage().meaning, picture.palette), picture.png.scale, picture.png.outlines);
    writePng(raster, file, {.compression = picture.png.compression}, execution);
}

}  // namespace whorl
