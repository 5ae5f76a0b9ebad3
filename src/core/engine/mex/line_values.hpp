#pragma once

#include <span>
#include <vector>

#include "core/bits/planes.hpp"
#include "core/engine/ride_lines.hpp"

namespace whorl {

/// The values that occur on each line of a piece's rides, as bits. A word of one line lies beside the same word of the
/// next, because neighbouring cells read the same words of neighbouring lines.
class LineValues {
public:
    explicit LineValues(const std::vector<Point>& rides);

    [[nodiscard]] std::size_t rides() const { return rides_.size(); }
    /// Finds the lines through the cells of a run.
    void follow(const Run& run);

    /// Adds to the lines through the run's i-th cell the least value that is neither on them nor nearby, and returns
    /// it. The loops are unrolled if the number of rides is given.
    template <std::size_t count>
    std::int64_t addLeast(std::int64_t i, std::span<const Value> nearby) {
        const std::size_t size = count == std::dynamic_extent ? rides() : count;
        const std::span<const std::int64_t, count> lines(lines_.data() + i * size, size);
        const std::int64_t value = leastUnused(lines, nearby);
        if (wordOf(value) + 1 >= std::ssize(words_)) deepen(wordOf(value) + 2);
        Word* const words = words_[wordOf(value)].data();
        for (const std::int64_t line : lines) {
            words[line] |= Word{1} << placeOf(value);
            if (words[line] == allBits) markFull(wordOf(value), line);
        }
        return value;
    }

    /// For each family its number of lines, those of either sign in turn, and for each its number of words and those.
    void save(std::vector<Word>& saved) const;
    void restore(std::span<const Word> saved);

private:
    static constexpr std::size_t lookAhead = 16;  // cells

    struct Ride {
        RideLines names;
        Interval indices;
        std::int64_t first = 0;  // of its lines

        [[nodiscard]] std::int64_t lineOf(RideLines::Name name) const {
            return first + (name.index - indices.begin) * names.families() + name.family;
        }
    };

    /// The last word of the lines is kept empty, so the search ends there at the latest.
    template <std::size_t count>
    [[nodiscard]] std::int64_t leastUnused(std::span<const std::int64_t, count> lines,
                                           std::span<const Value> nearby) const {
        const std::int64_t* const later = lines.data() + lookAhead * lines.size();
        for (std::int64_t group = 0;; ++group) {
            Word full = 0;
            for (const std::int64_t line : lines) full |= full_[group][line];
            for (; full != allBits; full |= full + 1) {
                const std::int64_t word = group * wordBits + std::countr_one(full);
                Word seen = 0;
                for (std::size_t ride = 0; ride < lines.size(); ++ride) {
                    seen |= words_[word][lines[ride]];
                    __builtin_prefetch(&words_[word][later[ride]]);
                }
                for (const Value value : nearby) seen |= static_cast<Word>(wordOf(value) == word) << placeOf(value);
                if (seen != allBits) return word * wordBits + std::countr_one(seen);
            }
        }
    }

    void markFull(std::int64_t word, std::int64_t line) { full_[wordOf(word)][line] |= Word{1} << placeOf(word); }
    void deepen(std::int64_t words);
    void cover(Ride& ride, std::int64_t index);

    std::vector<Ride> rides_;
    std::vector<std::vector<Word>> words_;  // by word, then by line
    std::vector<std::vector<Word>> full_;   // likewise, a bit for each word that has no gap
    std::vector<std::int64_t> lines_;       // by cell of the run, then by ride
};

}  // namespace whorl
