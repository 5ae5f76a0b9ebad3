#include "picture/illustration.hpp"
#include "picture/rendering.hpp"
#include "support/text.hpp"

namespace whorl {

void draw(const Recipe& recipe, const std::filesystem::path& path, const Execution& execution) {
    const std::string& command = drawingCommands()[choose("command", recipe.command, drawingCommands())];
    const Picture picture = readPicture({command, recipe.options});
    const std::string format = formatFor(formatsOf(picture), path);
    if (command == "render" || command == "animate") {
        (command == "animate" ? animate : picture.tiles ? renderTiles : render)(picture, path, execution);
        return;
    }
    OutputFile file(path);
    if (format == "txt") {
        file.write(diagramAsText(picture, execution));
        file.commit();
    } else {
        writePage(pageOf(picture, execution), format, file, pngSettings(picture), execution);
    }
}

}  // namespace whorl
