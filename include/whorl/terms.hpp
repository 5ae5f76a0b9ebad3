#pragma once

#include <iterator>
#include <memory>
#include <optional>
#include <span>

#include "whorl/execution.hpp"
#include "whorl/game.hpp"

namespace whorl {

/// Ways to read a game as a sequence. The signed ones need two players: the first counts as + and the second as -.
enum class Reading : std::uint8_t {
    cells,             ///< The cells of one player, or of one value under the mex rule.
    empty,             ///< The cells that stay empty.
    owner,             ///< For each cell, its player, or 0.
    turn,              ///< For each cell, the turn on which it was filled, or 0.
    turnOrder,         ///< The same without the zeros.
    shellCount,        ///< For each shell, the pieces of one player.
    moves,             ///< For each turn, the cell taken.
    records,           ///< For each turn, the records so far less the other placements.
    difference,        ///< For each cell, the signed count of pieces up to it.
    signedCells,       ///< For each cell, its signed number, or 0.
    signedPieces,      ///< For each cell, the signed k if it holds its player's k-th piece, or 0.
    signedMoves,       ///< For each turn, the signed cell taken.
    recordDifference,  ///< For each turn, the signed count of records so far.
    value,             ///< For each cell, its value under the mex rule.
};

struct TermQuery {
    Reading reading = Reading::cells;
    int player = 1;                 ///< Counted from 1.
    std::int64_t skipped = 0;       ///< How many terms to leave out at the start.
    Cell firstNumber = 0;           ///< What cell 0 is called in terms that are cell numbers.
    int firstValue = 0;             ///< What the least mex value is called: 0 or 1.
    std::optional<int> value = {};  ///< Whose cells are read under the mex rule, counted from `firstValue`.
};

/// The terms of a sequence, computed as they are read: an input range without end. For one thread.
/// If a long search finds no further term, reading throws SearchEnded. If a read is cancelled, later reads either
/// go on with the right terms or throw the same again; ask the simulation for a new range that skips those read.
class Terms {
public:
    class Source;

    class Iterator {
    public:
        using value_type = std::int64_t;
        using difference_type = std::ptrdiff_t;

        explicit Iterator(Terms* terms = nullptr) : terms_(terms) {}
        std::int64_t operator*() const { return terms_->peek().front(); }
        Iterator& operator++() {
            terms_->take(1);
            return *this;
        }
        void operator++(int) { ++*this; }

    private:
        Terms* terms_;
    };

    explicit Terms(std::shared_ptr<Source> source) : source_(std::move(source)) {}

    /// The next terms in bulk: at least one, and at most so many. They last until the next call.
    std::span<const std::int64_t> take(std::int64_t most);

    Iterator begin() { return Iterator(this); }
    static std::unreachable_sentinel_t end() { return {}; }

private:
    std::span<const std::int64_t> peek();

    std::shared_ptr<Source> source_;
};

}  // namespace whorl
