#include "core/support/progress.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/support/machine.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::chrono::milliseconds interval{20};
constexpr double headroom = 48e6;  // more than a job can take in one interval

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
    if (memoryBeforeKill() < headroom)
        throw Error(fmt::format("memory is running out while {}; ask for fewer cells", stage_));
}

void note(const Execution& execution, std::string_view message) {
    if (execution.note) execution.note(message);
}

}  // namespace whorl
