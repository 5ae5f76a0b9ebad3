// A host with one thread, no files and no known limit on memory.
#include "core/support/host.hpp"

#include <limits>

#include "raster/palette_file.hpp"
#include "whorl/error.hpp"

namespace whorl {

int threadsFor(int /*wanted*/) { return 1; }

std::function<void()> startThread(std::function<void()> /*task*/) { throw Error("this build has no threads"); }

double memoryBeforeKill() { return std::numeric_limits<double>::infinity(); }

double memoryInUse() { return 0; }

double availableMemory() { return memoryBeforeKill(); }

std::string readPaletteFile(std::string_view /*path*/, std::string_view /*advice*/) {
    throw UsageError("this build cannot read files; name a built-in palette, or give the colours");
}

}  // namespace whorl
