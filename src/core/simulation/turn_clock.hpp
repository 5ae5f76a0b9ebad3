#pragma once

#include <array>
#include <numeric>

#include "core/bits/kernels.hpp"
#include "core/game/rules.hpp"

namespace whorl {

/// Recovers the order of play from the owners alone. A player's pieces lie along the path in the order
/// they were placed, so counting them from cell 0 gives the turn of each.
class TurnClock {
public:
    explicit TurnClock(int players) : next_(players), sum_(Turn{players} * (players + 1) / 2) {
        std::iota(next_.begin(), next_.end(), 1);
    }

    /// The turn of the owner's first piece beyond those counted.
    [[nodiscard]] Turn next(Value owner) const { return next_[owner - 1]; }
    [[nodiscard]] Turn earliest() const { return *std::ranges::min_element(next_); }
    /// Whether the owner's next piece is a record: everything farther along was placed later.
    [[nodiscard]] bool record(Value owner) const { return next(owner) == earliest(); }
    /// How many turns after the average player the owner came by here.
    [[nodiscard]] double lag(Value owner) const {
        return static_cast<double>(next(owner) * players() - sum_) / static_cast<double>(players());
    }

    void count(Value owner, std::int64_t pieces = 1) {
        next_[owner - 1] += pieces * players();
        sum_ += pieces * players();
    }

    void count(const Planes& owners, Interval positions) {
        std::array<std::int64_t, mostPlayers + 1> pieces{};
        kernels::tally(owners, positions, std::span(pieces).first(next_.size() + 1));
        for (Turn owner = 1; owner <= players(); ++owner) count(owner, pieces[owner]);
    }

private:
    [[nodiscard]] Turn players() const { return std::ssize(next_); }

    std::vector<Turn> next_;
    Turn sum_;
};

}  // namespace whorl
