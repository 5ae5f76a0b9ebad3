#include <fmt/format.h>

#include "batch/pictures/animation.hpp"
#include "batch/pictures/draw.hpp"
#include "cli/command.hpp"
#include "core/support/progress.hpp"

namespace whorl::cli {

namespace {

void drawAsAsked(const Job& job, const Request& request) {
    if (request.output) return draw(job, request.recipe, *request.output, request.execution);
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
    if (request.frames) claimFrames(animation, *request.frames, request.execution);
    if (request.output || !request.frames) drawAsAsked(job, request);
    if (request.frames) animateToFrames(animation, *request.frames, request.execution);
}

}  // namespace whorl::cli
