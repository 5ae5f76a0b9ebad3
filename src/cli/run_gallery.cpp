#include "batch/gallery/gallery.hpp"
#include "cli/command.hpp"
#include "system/files.hpp"

namespace whorl::cli {

void runGallery(const Request& request) {
    const std::string file = request.required(request.operand, "a gallery file");
    const std::string folder = request.required(request.output, "a folder to fill: -o DIR");
    const Gallery gallery = parseGallery(readTextFile(file), file);
    std::vector<Recipe> recipes;
    for (const GalleryFigure& figure : gallery.figures) recipes.push_back(figure.downloads.front().recipe);
    buildGallery(gallery, folder, request.only.value_or(""), request.simulator(recipes), request.execution);
}

}  // namespace whorl::cli
