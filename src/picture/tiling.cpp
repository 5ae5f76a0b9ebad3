#include <fmt/format.h>

#include "picture/recipe_text.hpp"
#include "picture/rendering.hpp"
#include "support/text.hpp"
#include "tiles/pyramid.hpp"
#include "tiles/viewer.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

/// The user named only the .dzi file, so what lies beside it is replaced only if whorl made it.
void requireOwn(const fs::path& path, const fs::path& witness) {
    if (fs::exists(path) && !madeByWhorl(witness)) {
        throw Error(fmt::format("{} is in the way and whorl did not make it; move it, or choose another name",
                                inQuotes(path.string())));
    }
}

}  // namespace

void renderTiles(const Picture& picture, const fs::path& path, const Execution& execution) {
    const Scene scene = picture.scene();
    const std::string name = path.stem().string();
    const fs::path tilesPath = path.parent_path() / (name + "_files");
    const fs::path pagePath = fs::path(path).replace_extension("html");
    const std::string comment = fmt::format("<!-- {} -->\n", recipeComment(picture.recipe));
    requireOwn(tilesPath, tilesPath / "recipe.txt");
    requireOwn(pagePath, pagePath);
    OutputFile descriptor(path);
    OutputFolder tiles(tilesPath);

    const ColourGrid grid = simulate(scene, execution);
    const ColourTable colours = colourTable(grid.storage().meaning, picture.palette);
    writePyramid(grid, colours, tiles.path(), picture.png.compression, execution);
    writeFile(tiles.path() / "recipe.txt", comment);
    descriptor.write(deepZoomDescriptor({grid.bounds().width(), grid.bounds().height()}) + comment);
    OutputFile page(pagePath);
    if (hasViewer())
        page.write(
            viewerPage(grid, colours,
                       {name, tilesPath.filename().string(),
                        commandLine(without(picture.recipe, {"cells", "shells", "window", "tiles"})), picture.names}));
    if (hasViewer()) page.commit();
    tiles.commit();
    descriptor.commit();
    note(execution, hasViewer() ? fmt::format("open {} in a browser", pagePath.string())
                                : "wrote the tiles but no page, because whorl was built without OpenSeadragon; install "
                                  "npm and build again");
}

}  // namespace whorl
