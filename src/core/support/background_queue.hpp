#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

#include "core/support/threads.hpp"

namespace whorl {

/// Hands items to a consumer on a second thread, in order. The producer waits if it gets far ahead.
template <typename Item>
class BackgroundQueue {
public:
    explicit BackgroundQueue(std::function<void(Item&)> consume)
        : consume_(std::move(consume)), worker_([this] { work(); }) {}
    ~BackgroundQueue() {
        change([&] { abandoned_ = closed_ = true; });
    }
    BackgroundQueue(const BackgroundQueue&) = delete;
    BackgroundQueue& operator=(const BackgroundQueue&) = delete;

    /// Returns how many items now wait. Rethrows a failure of the consumer.
    std::size_t send(Item item) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return abandoned_ || items_.size() < capacity; });
        const bool failed = abandoned_;
        items_.push_back(std::move(item));
        const std::vector<Item> spent = std::exchange(spent_, {});
        const std::size_t waiting = items_.size();
        lock.unlock();
        changed_.notify_all();
        if (failed) worker_.finish();
        return waiting;
    }

    /// Waits until everything is consumed.
    void finish() {
        change([&] { closed_ = true; });
        worker_.finish();
    }

private:
    static constexpr std::size_t capacity = 4;

    template <typename Change>
    void change(const Change& apply) {
        const std::scoped_lock lock(mutex_);
        apply();
        changed_.notify_all();
    }

    void work() {
        try {
            for (;;) {
                std::unique_lock lock(mutex_);
                changed_.wait(lock, [&] { return closed_ || !items_.empty(); });
                if (abandoned_ || items_.empty()) return;
                Item item = std::move(items_.front());
                items_.pop_front();
                lock.unlock();
                changed_.notify_all();
                consume_(item);
                lock.lock();
                spent_.push_back(std::move(item));
            }
        } catch (...) {
            change([&] { abandoned_ = true; });
            throw;
        }
    }

    std::function<void(Item&)> consume_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    std::vector<Item> spent_;  // for the producer to free, or the two would fight over the allocator's lock
    bool closed_ = false;
    bool abandoned_ = false;
    Worker worker_;  // last, so that it is joined before the rest goes
};

}  // namespace whorl
