#pragma once

#include <filesystem>

#include "core/support/host.hpp"

namespace whorl {

/// The cores' worth of time that a container gives this process, or infinity. /proc and /sys are under the root.
double coreQuota(const std::filesystem::path& root = "/");

}  // namespace whorl
