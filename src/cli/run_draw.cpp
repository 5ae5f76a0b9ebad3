#include <fmt/format.h>

#include "cli/command.hpp"
#include "core/support/progress.hpp"
#include "jobs/draw/animation.hpp"
#include "jobs/recipe/formats.hpp"

namespace whorl::cli {

void runDraw(const Request& request) {
    if (request.has("output")) return draw(request.recipe, request.value("output"), request.execution);
    const std::string format = formatsOf(readPicture(request.recipe)).front();
    std::string path = fmt::format("whorl.{}", format);
    for (int copy = 2; exists(std::filesystem::symlink_status(path)); ++copy)
        path = fmt::format("whorl-{}.{}", copy, format);
    draw(request.recipe, path, request.execution);
    note(request.execution, fmt::format("wrote {}", path));
}

void runAnimate(const Request& request) {
    if (!request.has("frames")) return runDraw(request);
    const Picture picture = readPicture(request.recipe);
    if (request.has("output")) {
        claimFrames(picture, request.value("frames"), request.execution);
        runDraw(request);
    }
    animateToFrames(picture, request.value("frames"), request.execution);
}

}  // namespace whorl::cli
