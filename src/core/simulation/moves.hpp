#pragma once

#include <deque>

#include "core/engine/plain/plain_engine.hpp"
#include "core/simulation/reader.hpp"

namespace whorl {

/// So many cells of a formula are made at once for whoever reads on without a known end.
constexpr Cell cellsPerStep = 1 << 14;

/// Goes on to the last place that is not passed. Throws SearchEnded if no frame reaches it.
void seekTerm(Reader& reader, const Passed& passed);

/// The cells that are taken, turn by turn.
class Moves {
public:
    /// Leaves out the first turns.
    Moves(History& history, Turn skipped, Progress& progress);

    Cell next();

private:
    /// One seat's pieces, in its own order.
    struct SeatPieces {
        Reader reader;
        Cell piece;                    // the number of the next, from 0
        std::vector<Cell> cells = {};  // the last is next
    };

    void extend(SeatPieces& pieces, int seat);

    const Rules& rules_;
    /// A rider may be far ahead of the others, and then their cells are known long before the shells are final.
    std::optional<PlainEngine> engine_;
    std::deque<SeatPieces> seatPieces_;
    int mover_;
};

}  // namespace whorl
