#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "support/watch.hpp"

namespace whorl::cli {

void runDraw(const Request& request) {
    std::filesystem::path path = request.value("output", "whorl.png");
    for (int copy = 2; !request.has("output") && std::filesystem::exists(path); ++copy)
        path = fmt::format("whorl-{}.png", copy);
    draw(request.recipe, path, request.execution);
    if (!request.has("output")) note(request.execution, fmt::format("wrote {}", path.string()));
}

}  // namespace whorl::cli
