#include "core/simulation/moves.hpp"

#include "core/board/region.hpp"
#include "core/simulation/turn_clock.hpp"
#include "whorl/error.hpp"

namespace whorl {

Moves::Moves(History& history, Turn skipped, Progress& progress)
    : rules_(history.rules()), mover_(static_cast<int>(skipped % rules_.count())) {
    // Each seat's reader plays the game for itself, which pays only where it can skip or start late.
    if (rules_.hasRiders() || skipped == 0) engine_.emplace(rules_, unbounded, progress);
    for (Turn turn = 0; engine_ && turn < skipped; ++turn) engine_->playTurn();
    for (int seat = 0; !engine_ && seat < rules_.count(); ++seat)
        seatPieces_.push_back(
            {{history, {unbounded, skipped}, progress}, (skipped + rules_.count() - 1 - seat) / rules_.count()});
}

Cell Moves::next() {
    if (engine_) return engine_->playTurn();
    SeatPieces& pieces = seatPieces_[mover_];
    if (pieces.cells.empty()) extend(pieces, mover_);
    if (++mover_ == rules_.count()) mover_ = 0;
    ++pieces.piece;
    const Cell cell = pieces.cells.back();
    pieces.cells.pop_back();
    return cell;
}

void Moves::extend(SeatPieces& pieces, int seat) {
    seekTerm(pieces.reader, [&](Cell, std::span<const Cell> before) { return before[seat] > pieces.piece; });
    const SharedSegment segment = pieces.reader.segment(cellsPerStep);
    for (std::int64_t first = 0; first < segment->size; first += wordBits) {
        for (Word own = segment->values.holding(seat + 1, first) & lowBits(segment->size - first); own != 0;
             own &= own - 1)
            pieces.cells.push_back(segment->first + first + std::countr_zero(own));
    }
    if (rules_.seats[seat].spiral != Spiral::east) {
        const std::vector<Turn> visits = visitsOf(seat, *segment, rules_);
        std::ranges::sort(pieces.cells, {}, [&](Cell cell) { return visits[cell - segment->first]; });
    }
    std::ranges::reverse(pieces.cells);
    pieces.cells.resize(pieces.cells.size() - (pieces.piece - segment->before[seat]));
}

void seekTerm(Reader& reader, const Passed& passed) {
    if (reader.seek(mostFrameCells, passed))
        throw SearchEnded("found no more terms up to cell 2*10^18, where the search ends");
}

}  // namespace whorl
