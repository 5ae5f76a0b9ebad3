#include "core/support/threads.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <list>
#include <map>
#include <mutex>
#include <utility>

#include "core/support/host.hpp"

namespace whorl {

int threadCount(const Execution& execution) { return threadsFor(execution.threads); }

int threadsWithinMemory(const Execution& execution, double bytesEach) {
    return static_cast<int>(std::clamp<double>(availableMemory() / bytesEach, 1, threadCount(execution)));
}

Worker::Worker(std::function<void()> task)
    : wait_(startThread([this, task = std::move(task)] {
          try {
              task();
          } catch (...) {
              failure_ = std::current_exception();
          }
      })) {}

void Worker::finish() {
    if (wait_) std::exchange(wait_, {})();
    if (failure_) std::rethrow_exception(failure_);
}

void parallelFor(std::int64_t count, int threads, const std::function<void(std::int64_t, int)>& job) {
    std::atomic<std::int64_t> next = 0;
    const auto work = [&](int thread) {
        try {
            for (std::int64_t index = next++; index < count; index = next++) job(index, thread);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::list<Worker> others;
    for (int thread = 1; thread < std::min<std::int64_t>(threads, count); ++thread)
        others.emplace_back([&work, thread] { work(thread); });
    work(0);
    for (Worker& other : others) other.finish();
}

void parallelInOrder(std::int64_t count, int threads, const std::function<Sequel(std::int64_t, int)>& job) {
    std::mutex mutex;
    std::condition_variable advanced;
    std::map<std::int64_t, Sequel> waiting;
    std::int64_t finished = 0;
    bool failed = false;
    parallelFor(count, threads, [&](std::int64_t index, int thread) {
        try {
            Sequel sequel = job(index, thread);
            std::unique_lock lock(mutex);
            waiting.emplace(index, std::move(sequel));
            for (; !failed && waiting.contains(finished); ++finished) waiting.extract(finished).mapped()();
            advanced.notify_all();
            advanced.wait(lock, [&] { return failed || index < finished + std::int64_t{4} * threads; });
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failed = true;
            advanced.notify_all();
            throw;
        }
    });
}

}  // namespace whorl
