#include <fmt/format.h>

#include "batch/pictures/animation.hpp"
#include "batch/pictures/draw.hpp"
#include "cli/command.hpp"
#include "core/support/progress.hpp"

namespace whorl::cli {

namespace {

void drawAsAsked(const Job& job, const Request& request) {
    if (request.has("output")) return draw(job, request.recipe, request.value("output"), request.execution);
    const std::string format = formatsOf(job).front();
    std::string path = fmt::format("whorl.{}", format);
    for (int copy = 2; exists(std::filesystem::symlink_status(path)); ++copy)
        path = fmt::format("whorl-{}.{}", copy, format);
    draw(job, request.recipe, path, request.execution);
    note(request.execution, fmt::format("wrote {}", path));
}

}  // namespace

void runDraw(const Request& request) { drawAsAsked(request.job(), request); }

void runAnimate(const Request& request) {
    const Job job = request.job();
    const Animation& animation = std::get<Animation>(job);
    if (request.has("frames")) claimFrames(animation, request.value("frames"), request.execution);
    if (request.has("output") || !request.has("frames")) drawAsAsked(job, request);
    if (request.has("frames")) animateToFrames(animation, request.value("frames"), request.execution);
}

}  // namespace whorl::cli
