#pragma once

#include <filesystem>
#include <string_view>

namespace whorl {

/// The cores' worth of time that a container gives this process, or infinity. /proc and /sys are under the root.
double coreQuota(const std::filesystem::path& root = "/");

/// The cores that this process may use, within that quota.
int usableCores();

/// The bytes that this process can take before the machine or its control group would kill it.
double memoryBeforeKill();

/// The bytes that this process holds, or 0 if the system does not say.
double memoryInUse();

/// As memoryBeforeKill(), but also within the process's own limit, past which an allocation merely fails.
double availableMemory();

/// Throws, with the advice, if `what` would not fit.
void requireMemory(double bytes, std::string_view what, std::string_view advice);

}  // namespace whorl
