#include <fmt/format.h>

#include "draw/rendering.hpp"
#include "recipe/recipe_file.hpp"
#include "recipe/recipe_text.hpp"
#include "tiles/pyramid.hpp"
#include "tiles/viewer.hpp"

namespace whorl {

namespace fs = std::filesystem;

void renderTiles(const Picture& picture, const fs::path& path, const Execution& execution) {
    const Scene scene = picture.scene();
    const std::string name = path.stem().string();
    const fs::path tilesPath = path.parent_path() / (name + "_files");
    const fs::path pagePath = fs::path(path).replace_extension("html");
    const std::string comment = fmt::format("<!-- {} -->\n", recipeComment(picture.recipe));
    // The user named only the .dzi file, so what lies beside it is replaced only if whorl made it.
    requireOwn(tilesPath, tilesPath / "recipe.txt");
    requireOwn(pagePath, pagePath);
    OutputFile descriptor(path);
    OutputFolder tiles(tilesPath);

    const ColourGrid grid = simulate(scene, execution);
    const ColourTable colours = colourTable(grid.storage().meaning, picture.palette);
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
