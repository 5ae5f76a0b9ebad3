#include "core/support/progress.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/support/host.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::chrono::milliseconds interval{20};
constexpr double headroom = 48e6;  // more than a job can take in one interval
constexpr double largeMemory = 256e6;

}  // namespace

Progress::Progress(Execution execution, std::string_view stage)
    : execution_(std::move(execution)), stage_(stage), due_(std::chrono::steady_clock::now() + interval) {
    if (execution_.progress) execution_.progress(stage_, 0);
}

void Progress::tick() {
    const std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now();
    if (now < due_) return;
    due_ = now + interval;
    if (execution_.progress) execution_.progress(stage_, share_);
    const double left = memoryBeforeKill();
    if (left < headroom) throw Error(fmt::format("memory is running out while {}; ask for fewer cells", stage_));
    if (share_ > 2 * markedShare_) foreseeMemory(left);
}

// Memory that has doubled along with the work, when it was large already, will go on growing with it.
void Progress::foreseeMemory(double left) {
    const double bytes = memoryInUse();
    const double earlier = std::exchange(markedBytes_, bytes);
    const double growth = share_ / std::exchange(markedShare_, share_);
    if (earlier < largeMemory || bytes < 0.9 * growth * earlier || bytes * (1 - share_) / share_ < 1.5 * left) return;
    throw Error(
        fmt::format("memory will run out while {}: that would take about {}, and there is {}; ask for fewer cells",
                    stage_, byteSize(bytes / share_), byteSize(bytes + left)));
}

void requireMemory(double bytes, std::string_view what, std::string_view advice) {
    constexpr double notWorthAsking = 32e6;
    if (bytes < notWorthAsking) return;
    if (const double available = availableMemory(); bytes > available) {
        throw Error(fmt::format("{} needs {} of memory and {} is available; {}", what, byteSize(bytes),
                                byteSize(available), advice));
    }
}

void note(const Execution& execution, std::string_view message) {
    if (execution.note) execution.note(message);
}

}  // namespace whorl
