#pragma once

#include <algorithm>
#include <list>
#include <mutex>
#include <optional>

namespace whorl {

/// The few values that were used last, by key. Safe for many threads.
template <typename Key, typename Value>
class Recent {
public:
    explicit Recent(std::size_t most) : most_(most) {}

    std::optional<Value> find(const Key& key) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(entries_, key, &Entry::key);
        if (found == entries_.end()) return std::nullopt;
        entries_.splice(entries_.begin(), entries_, found);
        return found->value;
    }

    void keep(const Key& key, Value value) {
        const std::scoped_lock lock(mutex_);
        entries_.remove_if([&](const Entry& entry) { return entry.key == key; });
        entries_.push_front({key, std::move(value)});
        if (entries_.size() > most_) entries_.pop_back();
    }

    void clear() {
        const std::scoped_lock lock(mutex_);
        entries_.clear();
    }

private:
    struct Entry {
        Key key;
        Value value;
    };

    std::size_t most_;
    std::mutex mutex_;
    std::list<Entry> entries_;  // the latest first
};

}  // namespace whorl
