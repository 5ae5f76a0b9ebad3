#include <fmt/format.h>

#include "batch/tiles/pyramid.hpp"
#include "batch/tiles/tiling.hpp"
#include "query/options/recipe_text.hpp"
#include "system/delivery.hpp"
#include "system/files.hpp"

namespace whorl {

namespace fs = std::filesystem;

fs::path tilesOf(const fs::path& descriptor) {
    return descriptor.parent_path() / (descriptor.stem().string() + "_files");
}

fs::path pageOf(fs::path descriptor) { return descriptor.replace_extension("html"); }

std::vector<std::string> companionsOfDeepZoom(const fs::path& folder, const std::string& name) {
    std::vector<std::string> names{pageOf(name).string()};
    for (const std::string& file : filesBelow(folder / tilesOf(name))) {
        std::string shape;  // with # for each number
        for (const char letter : file) {
            const bool digit = letter >= '0' && letter <= '9';
            if (!digit || !shape.ends_with('#')) shape += digit ? '#' : letter;
        }
        if (shape == "#/#_#.png" || shape == "cells/#_#.js") names.push_back((tilesOf(name) / file).string());
    }
    return names;
}

void renderTiles(const Render& job, const Recipe& recipe, const fs::path& path, const Execution& execution) {
    const Scene scene = sceneOf(job.subject);
    const fs::path folder = path.parent_path();
    const std::string file = path.filename().string();
    const std::string name = path.stem().string();
    const fs::path tilesPath = tilesOf(file);
    OutputFile descriptor(path);
    Delivery companions(folder, file, companionsOfDeepZoom(folder, file), execution);

    const ColourGrid grid = simulate(scene, execution);
    const ColourTable colours = coloursOf(job.subject, grid.storage().scheme);
    writePyramid(grid, colours, companions.draft() / tilesPath, job.png.compression, execution);
    descriptor.write(deepZoomDescriptor({grid.bounds().width(), grid.bounds().height()}) +
                     fmt::format("<!-- {} -->\n", recipeComment(recipe)));
    const std::string command = commandLine(without(recipe, {"cells", "shells", "window", "tiles"}));
    writeFile(companions.draft() / pageOf(file), viewerPage(grid, colours,
                                                            {name, tilesPath.filename().string(), command,
                                                             namesOf(job.subject), job.subject.firstNumber}));
    companions.commit();
    descriptor.commit();
    note(execution, fmt::format("open {} in a browser", pageOf(path).string()));
}

}  // namespace whorl
