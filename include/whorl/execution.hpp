#pragma once

#include <functional>
#include <string_view>

namespace whorl {

/// How a job runs. Nothing here changes its result.
struct Execution {
    /// 0 uses the cores that the process may use.
    int threads = 0;
    /// Called now and then, one call at a time, with the share of the stage that is done. Throw to cancel.
    std::function<void(std::string_view stage, double share)> progress = {};
    /// Called with advice for the user, such as that labels were too small to draw.
    std::function<void(std::string_view message)> note = {};
    /// Also replace files that whorl names itself, such as tiles, if somebody else made or changed them.
    bool force = false;
};

}  // namespace whorl
