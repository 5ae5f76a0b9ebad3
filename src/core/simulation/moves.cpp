#include "core/simulation/moves.hpp"

#include "core/board/region.hpp"
#include "core/simulation/turn_clock.hpp"
#include "whorl/error.hpp"

namespace whorl {

Moves::Moves(History& history, Turn skipped, Progress& progress)
    : rules_(history.rules()), mover_(static_cast<int>(skipped % rules_.count())) {
    // Each trail plays the game for itself, which pays only where it can skip or start late.
    if (rules_.hasRiders() || skipped == 0) engine_.emplace(rules_, unbounded, progress);
    for (Turn turn = 0; engine_ && turn < skipped; ++turn) engine_->playTurn();
    for (int seat = 0; !engine_ && seat < rules_.count(); ++seat)
        trails_.push_back(
            {{history, {unbounded, skipped}, progress}, (skipped + rules_.count() - 1 - seat) / rules_.count()});
}

Cell Moves::next() {
    if (engine_) return engine_->playTurn();
    Trail& trail = trails_[mover_];
    if (trail.cells.empty()) extend(trail, mover_);
    if (++mover_ == rules_.count()) mover_ = 0;
    ++trail.piece;
    const Cell cell = trail.cells.back();
    trail.cells.pop_back();
    return cell;
}

void Moves::extend(Trail& trail, int seat) {
    seekTerm(trail.reader, [&](Cell, std::span<const Cell> before) { return before[seat] > trail.piece; });
    const SharedSegment segment = trail.reader.segment(cellsPerStep);
    for (std::int64_t first = 0; first < segment->size; first += wordBits) {
        for (Word own = segment->values.holding(seat + 1, first) & lowBits(segment->size - first); own != 0;
             own &= own - 1)
            trail.cells.push_back(segment->first + first + std::countr_zero(own));
    }
    if (rules_.seats[seat].spiral != Spiral::east) {
        const std::vector<Turn> visits = visitsOf(seat, *segment, rules_);
        std::ranges::sort(trail.cells, {}, [&](Cell cell) { return visits[cell - segment->first]; });
    }
    std::ranges::reverse(trail.cells);
    trail.cells.resize(trail.cells.size() - (trail.piece - segment->before[seat]));
}

void seekTerm(Reader& reader, const Passed& passed) {
    if (reader.seek(mostFrameCells, passed))
        throw SearchEnded("found no more terms up to cell 2*10^18, where the search ends");
}

}  // namespace whorl
