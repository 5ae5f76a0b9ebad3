#include "core/engine/mex/line_values.hpp"

#include <limits>
#include <utility>

#include "core/support/progress.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// 0, -1, 1, -2 ...
std::int64_t indexAt(std::int64_t rank) { return rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2; }

void requireRoom(std::int64_t words) {
    constexpr std::int64_t tooFewToCheck = 1 << 17;
    if (words > tooFewToCheck)
        requireMemory(static_cast<double>(words * sizeof(Word)), "keeping the values on each line",
                      "ask for fewer cells");
}

}  // namespace

LineValues::LineValues(const std::vector<Point>& rides) : words_(1), full_(1) {
    for (const Point ride : rides) rides_.push_back({{ride, {1, 0}}, {}});
}

// After as many steps as a ride has families, a line is of the same family again, a fixed number of lines on.
void LineValues::follow(const Run& run) {
    const auto nameAt = [&](const Ride& ride, Cell i) { return ride.names.nameOf(run.pointAt(run.first + i)); };
    for (Ride& ride : rides_) {
        for (Cell i = 0; i < std::min(ride.names.families(), run.length); ++i) {
            cover(ride, nameAt(ride, i).index);
            cover(ride, nameAt(ride, run.length - 1 - i).index);
        }
    }
    const std::int64_t count = std::ssize(rides_);
    lines_.resize((run.length + lookAhead) * count);
    for (std::int64_t* lines = lines_.data(); const Ride& ride : rides_) {
        const Cell period = ride.names.families();
        for (Cell phase = 0; phase < std::min(period, run.length); ++phase) {
            std::int64_t line = ride.lineOf(nameAt(ride, phase));
            const std::int64_t shift = ride.lineOf(nameAt(ride, phase + period)) - line;
            for (Cell i = phase; i < run.length; i += period, line += shift) lines[i * count] = line;
        }
        ++lines;
    }
}

void LineValues::deepen(std::int64_t words) {
    const std::size_t lines = words_[0].size();
    requireRoom((words - std::ssize(words_)) * static_cast<std::int64_t>(lines));
    while (std::ssize(words_) < words) words_.emplace_back(lines);
    while (std::ssize(full_) < wordsFor(words)) full_.emplace_back(lines);
}

void LineValues::cover(Ride& ride, std::int64_t index) {
    if (ride.indices.contains(index)) return;
    const Interval wider = ride.indices.hull(Interval{index, index + 1}.widened(ride.indices.size() / 4 + 8));
    const std::int64_t families = ride.names.families();
    const std::int64_t more = (wider.size() - ride.indices.size()) * families;
    const std::int64_t below = ride.indices.empty() ? 0 : (ride.indices.begin - wider.begin) * families;
    requireRoom(more * std::ssize(words_));
    for (std::vector<std::vector<Word>>* const table : {&words_, &full_}) {
        for (std::vector<Word>& row : *table) {
            row.reserve(row.size() + more);
            row.insert(row.begin() + ride.first + ride.indices.size() * families, more - below, 0);
            row.insert(row.begin() + ride.first, below, 0);
        }
    }
    ride.indices = wider;
    for (Ride& later : std::span(&ride + 1, rides_.data() + rides_.size())) later.first += more;
}

void LineValues::save(std::vector<Word>& saved) const {
    for (const Ride& ride : rides_) {
        for (std::int64_t family = 0; family < ride.names.families(); ++family) {
            const auto lineAt = [&](std::int64_t rank) { return ride.lineOf({family, indexAt(rank)}); };
            const auto wordsAt = [&](std::int64_t rank) {
                std::size_t words = ride.indices.contains(indexAt(rank)) ? words_.size() : 0;
                while (words > 0 && words_[words - 1][lineAt(rank)] == 0) --words;
                return words;
            };
            std::int64_t lines = 2 * std::max(-ride.indices.begin, ride.indices.end);
            while (lines > 0 && wordsAt(lines - 1) == 0) --lines;
            saved.push_back(lines);
            for (std::int64_t rank = 0; rank < lines; ++rank) {
                const std::size_t words = saved.emplace_back(wordsAt(rank));
                for (std::size_t word = 0; word < words; ++word) saved.push_back(words_[word][lineAt(rank)]);
            }
        }
    }
}

void LineValues::restore(std::span<const Word> saved) {
    const auto take = [&] { return std::exchange(saved, saved.subspan(1)).front(); };
    const auto takeCount = [&](Word most) {
        if (saved.empty() || saved.front() >= saved.size() || saved.front() > most)
            throw Error("a checkpoint does not fit its game");
        return static_cast<std::int64_t>(take());
    };
    for (Ride& ride : rides_) {
        for (std::int64_t family = 0; family < ride.names.families(); ++family) {
            for (std::int64_t rank = 0, lines = takeCount(allBits); rank < lines; ++rank) {
                const std::int64_t words = takeCount(wordsFor(std::numeric_limits<Value>::max()));
                cover(ride, indexAt(rank));
                deepen(words + 1);
                const std::int64_t line = ride.lineOf({family, indexAt(rank)});
                for (std::int64_t word = 0; word < words; ++word) {
                    words_[word][line] = take();
                    if (words_[word][line] == allBits) markFull(word, line);
                }
            }
        }
    }
}

}  // namespace whorl
