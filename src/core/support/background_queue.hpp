#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace whorl {

/// Hands items to a consumer on a second thread, in order. The producer waits if it gets far ahead.
template <typename Item>
class BackgroundQueue {
public:
    explicit BackgroundQueue(std::function<void(Item&)> consume)
        : consume_(std::move(consume)), worker_(std::async(std::launch::async, [this] { work(); })) {}
    ~BackgroundQueue() {
        change([&] {
            abandoned_ = closed_ = true;
            ++waiting_;
        });
    }
    BackgroundQueue(const BackgroundQueue&) = delete;
    BackgroundQueue& operator=(const BackgroundQueue&) = delete;

    /// Rethrows a failure of the consumer.
    void send(Item item) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return abandoned_ || items_.size() < capacity; });
        const bool failed = abandoned_;
        items_.push_back(std::move(item));
        ++waiting_;
        const std::vector<Item> spent = std::exchange(spent_, {});
        lock.unlock();
        changed_.notify_all();
        if (failed) worker_.get();
    }

    /// Waits until everything is consumed.
    void finish() {
        change([&] {
            closed_ = true;
            ++waiting_;
        });
        worker_.get();
    }

private:
    static constexpr std::size_t capacity = 4;

    template <typename Change>
    void change(const Change& apply) {
        const std::scoped_lock lock(mutex_);
        apply();
        changed_.notify_all();
    }

    /// While items come quickly, waits for the next without sleeping. A thread that sleeps between them tends to be
    /// woken on the producer's core, and the two then take turns while another core idles.
    void linger() {
        constexpr std::chrono::microseconds quickly{400};
        const std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now();
        if (now - std::exchange(lastReady_, now) > quickly) return;
        while (waiting_ == 0 && std::chrono::steady_clock::now() < now + quickly) std::this_thread::yield();
    }

    void work() {
        try {
            for (;;) {
                linger();
                std::unique_lock lock(mutex_);
                changed_.wait(lock, [&] { return closed_ || !items_.empty(); });
                if (abandoned_ || items_.empty()) return;
                Item item = std::move(items_.front());
                items_.pop_front();
                --waiting_;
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
    std::vector<Item> spent_;       // for the producer to free, or the two would fight over the allocator's lock
    std::atomic<int> waiting_ = 0;  // items, and the end
    std::chrono::steady_clock::time_point lastReady_;
    bool closed_ = false;
    bool abandoned_ = false;
    std::future<void> worker_;  // last, so that it is joined before the rest goes
};

}  // namespace whorl
