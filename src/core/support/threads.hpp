#pragma once

#include <cstdint>
#include <exception>
#include <functional>

#include "whorl/execution.hpp"

namespace whorl {

int threadCount(const Execution& execution);
/// No more than memory has room for, but at least one.
int threadsWithinMemory(const Execution& execution, double bytesEach);

/// Runs a task on a thread of its own.
class Worker {
public:
    explicit Worker(std::function<void()> task);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() {
        if (wait_) wait_();
    }

    /// Waits for the task, and rethrows its failure.
    void finish();

private:
    std::exception_ptr failure_;
    std::function<void()> wait_;
};

/// Runs job(0) to job(count - 1) on up to `threads` threads, starting them in order, and rethrows the first failure.
/// The second argument numbers the thread, for scratch space.
void parallelFor(std::int64_t count, int threads, const std::function<void(std::int64_t index, int thread)>& job);

/// What remains to be done, in order, after a job's parallel part.
using Sequel = std::function<void()>;

/// The same, and then runs the sequels one at a time in the order of their jobs. Few results wait at once.
void parallelInOrder(std::int64_t count, int threads, const std::function<Sequel(std::int64_t index, int thread)>& job);

}  // namespace whorl
