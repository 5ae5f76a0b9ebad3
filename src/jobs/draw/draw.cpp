#include <set>

#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "jobs/draw/animation.hpp"
#include "jobs/draw/page_drawing.hpp"
#include "jobs/draw/rendering.hpp"
#include "jobs/draw/tiling.hpp"
#include "jobs/recipe/formats.hpp"

namespace whorl {

void draw(const Recipe& recipe, const std::filesystem::path& path, const Execution& execution) {
    const std::string& command = drawingCommands()[choose("command", recipe.command, drawingCommands())];
    const Picture picture = readPicture({command, recipe.options});
    const std::string format = formatFor(formatsOf(picture), path);
    if (command == "animate") return animate(picture, path, execution);
    if (command == "render") return (picture.tiles ? renderTiles : render)(picture, path, execution);
    if (format != "txt") {
        // A figure may be laid out more than once, and its notes are the same each time.
        std::set<std::string> noted;
        Execution once = execution;
        once.note = [&](std::string_view message) {
            if (noted.emplace(message).second) note(execution, message);
        };
        return drawPage(
            picture, path, [&](const Stationery& stationery) { return illustrate(picture, stationery, once); },
            execution);
    }
    OutputFile file(path);
    file.write(diagramAsText(picture, execution));
    file.commit();
}

}  // namespace whorl
