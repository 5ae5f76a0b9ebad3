#include "cli/command.hpp"
#include "jobs/gallery/gallery.hpp"
#include "jobs/recipe/recipe_text.hpp"

namespace whorl::cli {

void runInfo(const Request& request) {
    const std::filesystem::path file = request.required("file", "a picture");
    const Recipe recipe = readRecipe(file);
    print(request.has("toml") ? galleryEntry(recipe, file) : commandLine(recipe, file.filename().string()) + '\n');
}

}  // namespace whorl::cli
