#include <nlohmann/json.hpp>

#include "batch/gallery/gallery.hpp"
#include "batch/pictures/draw.hpp"
#include "cli/command.hpp"
#include "query/answers/gallery_entry.hpp"
#include "query/options/recipe_text.hpp"

namespace whorl::cli {

void runInfo(const Request& request) {
    const std::filesystem::path file = request.required(request.operand, "a picture");
    const Recipe recipe = readRecipe(file);
    const std::string command = commandLine(recipe, file.filename().string());
    const Job job = readJob(recipe);
    const Render* const render = partOf<Render>(job);
    const std::optional<Point> corner = render != nullptr ? topLeftOf(*render) : std::nullopt;
    if (request.json) {
        nlohmann::ordered_json json{{"command", command}, {"top_left", nullptr}};
        if (corner) json["top_left"] = {{"x", corner->x}, {"y", corner->y}};
        return print(json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
    }
    print(request.toml ? galleryEntry(recipe, file) : command + '\n');
    if (corner) note(request.execution, "the top left is " + placeInWords(*corner, render->subject));
}

}  // namespace whorl::cli
