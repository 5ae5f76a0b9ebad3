#include "core/simulation/reader.hpp"

#include "core/board/region.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

Checkpoint checkpointAfter(const Formula& formula, const Rules& rules) {
    const Cell end = cellsOf(formula, rules.board()).end;
    if (end >= mostCells)
        throw SearchEnded("the proved pattern ends beyond cell 10^15, which is the most that is played");
    Checkpoint checkpoint{end, formula.before(end), {}, {}, {}};
    for (Cell first = rimStart(rules, end); first < end; first = checkpoint.rim.back()->end())
        checkpoint.rim.push_back(
            std::make_shared<const Segment>(formula.segment({first, segmentEnd(rules.board(), first)})));
    return checkpoint;
}

}  // namespace

Reader::Reader(History& history, Reach reach, Progress& progress)
    : history_(history), reach_(std::move(reach)), progress_(progress) {
    if (whyNotCovered(history.rules()).empty()) search_.emplace(history.rules(), reach_.effort);
}

bool Reader::seek(Cell target, const Passed& passed) {
    const Passed beyond = [&](Cell cell, std::span<const Cell> before) {
        return cell > target || (passed && passed(cell, before));
    };
    if (formula_ && !passed && target < cellsOf(*formula_, history_.rules().board()).end) {
        place_ = target;
        return true;
    }
    if (played_ && beyond(played_->end(), playthrough_->before())) return target < played_->end();
    if (!playthrough_ || target > playthrough_->position() || formula_) version_ = 0;
    for (;;) {
        if (version_ != history_.version()) {
            version_ = history_.version();
            takeShortCuts(beyond);
            if (formula_) return stopInFormula(target, beyond);
        }
        playSegment();
        if (beyond(played_->end(), playthrough_->before())) return target < played_->end();
    }
}

void Reader::playSegment() {
    played_ = playthrough_->next();
    if (firstPlayed_ < 0) firstPlayed_ = played_->first;
    if (reach_.end < unbounded)
        progress_.reach(std::min(
            static_cast<double>(played_->end() - firstPlayed_) / static_cast<double>(reach_.end - firstPlayed_), 1.0));
    if (!search_ || (reach_.watch && reach_.watch(*played_)) || played_->first < searchFrom_) return;
    SharedFormula formula = history_.skips() ? nullptr : history_.formulaFor(played_->first);
    if (!formula) formula = search_->add(*played_);
    if (!formula) return;
    history_.keep(formula);
    searchFrom_ = cellsOf(*formula, history_.rules().board()).end;
}

/// Either sets the formula in which the way ends, or has the playthrough start as late as it can.
void Reader::takeShortCuts(const Passed& beyond) {
    const Rules& rules = history_.rules();
    const SharedFormula last = history_.skips() ? history_.lastFormula(beyond) : nullptr;
    const Cell skipped = last ? cellsOf(*last, rules.board()).end : 0;
    formula_ = last && beyond(skipped, last->before(skipped)) ? last : nullptr;
    const Cell playing = playthrough_ ? playthrough_->position() : -1;
    const std::shared_ptr<const Checkpoint> kept =
        formula_ ? nullptr : history_.lastCheckpoint(std::max(playing, skipped), beyond);
    if (!kept && playing >= skipped && !formula_) return;
    played_.reset();
    playthrough_.reset();
    if (formula_) return;
    if (kept) {
        playthrough_.emplace(history_, *kept, reach_.end, progress_);
    } else {
        playthrough_.emplace(history_, last ? checkpointAfter(*last, rules) : Checkpoint{}, reach_.end, progress_);
    }
}

bool Reader::stopInFormula(Cell target, const Passed& beyond) {
    const Interval cells = cellsOf(*formula_, history_.rules().board()).meet({0, target + 1});
    place_ =
        firstWhere({cells.begin + 1, cells.end}, [&](Cell cell) { return beyond(cell, formula_->before(cell)); }) - 1;
    return place_ == target;
}

SharedSegment Reader::segment(Cell most) const {
    if (!formula_) return played_;
    const Cell end = segmentEnd(history_.rules().board(), place_);
    return std::make_shared<const Segment>(formula_->segment({place_, place_ + std::min(most, end - place_)}));
}

}  // namespace whorl
