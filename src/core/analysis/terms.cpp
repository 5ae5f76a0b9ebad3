#include "whorl/terms.hpp"

#include <fmt/format.h>

#include "core/analysis/readings.hpp"
#include "core/analysis/term_source.hpp"
#include "core/board/region.hpp"
#include "core/simulation/proof_search.hpp"
#include "core/simulation/reader.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {

std::span<const std::int64_t> Terms::Source::peek() {
    while (taken_ >= std::ssize(batch_)) {
        taken_ -= std::ssize(batch_);
        batch_.clear();
        if (failure_) std::rethrow_exception(failure_);
        try {
            make(batch_);
        } catch (...) {
            failure_ = std::current_exception();  // the terms so far stay good, but the play cannot go on
        }
        if (!failure_) progress_.tick();
    }
    return std::span(batch_).subspan(taken_);
}

std::span<const std::int64_t> Terms::peek() { return source_->peek(); }

std::span<const std::int64_t> Terms::take(std::int64_t most) {
    const std::span<const std::int64_t> made = peek();
    const std::int64_t count = std::clamp<std::int64_t>(most, 1, std::ssize(made));
    source_->drop(count);
    return made.first(count);
}

Terms Simulation::terms(const TermQuery& query, const Execution& execution) const {
    const Rules& rules = history_->rules();
    const Reading reading = query.reading;
    checkQuery(game(), query);
    const bool byShell = reading == Reading::shellCount;
    const std::int64_t most = byShell ? rules.board().shellOf(mostFrameCells) - 1 : mostFrameCells;
    if (query.skipped < 0 || query.skipped > most)
        throw UsageError(fmt::format("from 0 to {} terms of this sequence can be left out", grouped(most)));
    const bool records = reading == Reading::records || reading == Reading::recordDifference;
    if (records && query.skipped > mostCells)
        throw UsageError("records are counted turn by turn, for at most 10^15 turns");
    requireReach(*history_, byShell ? rules.board().firstCell(query.skipped + 1) : query.skipped, execution);
    const bool oneTrail = rules.players == rules.count() && rules.fixtures.empty() && !rules.hasOwnSpirals();
    const bool byTurn = records || reading == Reading::moves || reading == Reading::signedMoves ||
                        (reading == Reading::cells && !query.value && rules.hasRiders() && oneTrail);
    return Terms((byTurn ? termsByTurn : termsByCell)(*this, query, execution));
}

void terms(const Simulation& simulation, const TermQuery& query, std::int64_t count,
           const std::function<bool(std::span<const std::int64_t>)>& consume, const Execution& execution) {
    if (count < 1 || count > mostCells) throw UsageError("the number of terms must be from 1 to 10^15");
    if (const Shell most = boardOf(simulation.game().board).shellOf(mostCells);
        query.reading == Reading::shellCount && count > most) {
        throw UsageError(fmt::format("{} would play more than 10^15 cells; this board has {} within that",
                                     counted(count, "shell"), grouped(most)));
    }
    std::int64_t left = count;
    Execution counting = execution;
    if (execution.progress)
        counting.progress = [&](std::string_view stage, double share) {
            execution.progress(stage,
                               left == count ? share : 1 - static_cast<double>(left) / static_cast<double>(count));
        };
    for (Terms all = simulation.terms(query, counting); left > 0;) {
        const std::span<const std::int64_t> batch = all.take(left);
        left = consume(batch) ? left - std::ssize(batch) : 0;
    }
}

}  // namespace whorl
