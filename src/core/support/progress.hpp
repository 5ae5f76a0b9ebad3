#pragma once

#include <chrono>
#include <string_view>

#include "core/support/host.hpp"
#include "whorl/execution.hpp"

namespace whorl {

/// Watches over one stage of a long job: reports progress, which lets the caller cancel,
/// and ends the job with a message before the system would kill it for its memory.
class Progress {
public:
    Progress(Execution execution, std::string_view stage);

    /// Cheap enough to call every few microseconds.
    void tick();
    void reach(double share) {
        share_ = share;
        tick();
    }

private:
    void foreseeMemory(double left);

    Execution execution_;
    std::string_view stage_;
    double share_ = 0;
    std::chrono::steady_clock::time_point due_;
    double markedShare_ = 0;  // when the memory was last looked at
    double markedBytes_ = 0;
};

/// Throws, with the advice, if `what` would not fit.
void requireMemory(double bytes, std::string_view what, std::string_view advice);

/// Passes advice to the caller, if they listen.
void note(const Execution& execution, std::string_view message);

}  // namespace whorl
