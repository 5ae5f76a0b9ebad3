#pragma once

#include <string_view>

namespace whorl {

/// The cores that this process may use.
int usableCores();

/// The bytes that this process can take before the machine or its control group would kill it.
double memoryBeforeKill();

/// The same, but also within the process's own limit, past which an allocation merely fails.
double availableMemory();

/// Throws, with the advice, if `what` would not fit.
void requireMemory(double bytes, std::string_view what, std::string_view advice);

}  // namespace whorl
