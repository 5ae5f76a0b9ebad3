#pragma once

#include <string_view>

namespace whorl {

/// The cores that this process may use.
int usableCores();

/// The bytes that this process can still take, within the machine's, its control group's and its own limits.
double availableMemory();

/// Throws, with the advice, if `what` would not fit.
void requireMemory(double bytes, std::string_view what, std::string_view advice);

}  // namespace whorl
