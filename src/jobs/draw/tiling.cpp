#include <fmt/format.h>

#include "jobs/draw/tiling.hpp"
#include "jobs/recipe/ownership.hpp"
#include "jobs/recipe/recipe_file.hpp"
#include "jobs/recipe/recipe_text.hpp"
#include "render/tiles/pyramid.hpp"
#include "render/tiles/viewer.hpp"

namespace whorl {

namespace {

namespace fs = std::filesystem;

fs::path tilesOf(const fs::path& path) { return path.parent_path() / (path.stem().string() + "_files"); }
fs::path pageOf(fs::path path) { return path.replace_extension("html"); }

}  // namespace

bool hasItsTiles(const fs::path& path) {
    return fs::exists(tilesOf(path)) && (!hasViewer() || fs::exists(pageOf(path)));
}

void renderTiles(const Picture& picture, const fs::path& path, const Execution& execution) {
    const Scene scene = picture.scene();
    const std::string name = path.stem().string();
    const fs::path tilesPath = tilesOf(path);
    const fs::path pagePath = pageOf(path);
    const std::string comment = fmt::format("<!-- {} -->\n", recipeComment(picture.recipe));
    // The user named only the .dzi file, so what lies beside it is replaced only if whorl made it.
    requireOwn(tilesPath, tilesPath / "recipe.txt");
    requireOwn(pagePath, pagePath);
    OutputFile descriptor(path);
    OutputFolder tiles(tilesPath);

    const ColourGrid grid = simulate(scene, execution);
    const ColourTable colours = colourTable(grid.storage().scheme, picture.palette);
    writePyramid(grid, colours, tiles.path(), picture.png.compression, execution);
    writeFile(tiles.path() / "recipe.txt", comment);
    descriptor.write(deepZoomDescriptor({grid.bounds().width(), grid.bounds().height()}) + comment);
    std::string advice =
        "wrote the tiles but no page, because whorl was built without OpenSeadragon; install npm and build again";
    if (hasViewer()) {
        const std::string command = commandLine(without(picture.recipe, {"cells", "shells", "window", "tiles"}));
        writeFile(pagePath, viewerPage(grid, colours, {name, tilesPath.filename().string(), command, picture.names}));
        advice = fmt::format("open {} in a browser", pagePath.string());
    }
    tiles.commit();
    descriptor.commit();
    note(execution, advice);
}

}  // namespace whorl
