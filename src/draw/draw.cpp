#include "draw/animation.hpp"
#include "draw/illustration.hpp"
#include "draw/rendering.hpp"
#include "draw/tiling.hpp"
#include "recipe/formats.hpp"
#include "support/text.hpp"

namespace whorl {

void draw(const Recipe& recipe, const std::filesystem::path& path, const Execution& execution) {
    const std::string& command = drawingCommands()[choose("command", recipe.command, drawingCommands())];
    const Picture picture = readPicture({command, recipe.options});
    const std::string format = formatFor(formatsOf(picture), path);
    if (command == "animate") return animate(picture, path, execution);
    if (command == "render") return (picture.tiles ? renderTiles : render)(picture, path, execution);
    if (format != "txt") {
        return drawPage(
            picture, path, [&](const Stationery& stationery) { return illustrate(picture, stationery, execution); },
            execution);
    }
    OutputFile file(path);
    file.write(diagramAsText(picture, execution));
    file.commit();
}

}  // namespace whorl
