#pragma once

#include <cstdint>
#include <functional>

#include "whorl/execution.hpp"

namespace whorl {

int threadCount(const Execution& execution);
/// No more than memory has room for, but at least one.
int threadsWithinMemory(const Execution& execution, double bytesEach);

/// Runs job(0) to job(count - 1) on up to `threads` threads, starting them in order, and rethrows the first failure.
/// The second argument numbers the thread, for scratch space.
void parallelFor(std::int64_t count, int threads, const std::function<void(std::int64_t index, int thread)>& job);

/// What remains to be done, in order, after a job's parallel part.
using Sequel = std::function<void()>;

/// The same, and then runs the sequels one at a time in the order of their jobs. Few results wait at once.
void parallelInOrder(std::int64_t count, int threads, const std::function<Sequel(std::int64_t index, int thread)>& job);

}  // namespace whorl
