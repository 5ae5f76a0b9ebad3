#pragma once

#include "core/simulation/history.hpp"
#include "whorl/execution.hpp"

namespace whorl {

/// The search on which every verdict rests. Whether a guess finds a formula depends on where the guessing started and
/// on the effort allowed, so a verdict must not use the formulas that other questions happened to find. This search is
/// the same for every question: it reads the shells in order from cell 0, skips only by its own formulas, and stops at
/// the frame's edge. It runs in stages that each start afresh, so the history can say how far it has got in a few
/// numbers.
class ProofSearch {
public:
    /// Which formulas the caller needs. The others may stay null.
    enum class Needs : std::uint8_t { last, all };

    /// Through the shell of the last cell. If that lies too far to be played, only the first stage is searched.
    ProofSearch(History& history, Cell last, Needs needs);
    ~ProofSearch();
    ProofSearch(const ProofSearch&) = delete;
    ProofSearch& operator=(const ProofSearch&) = delete;

    /// Takes a shell that was played for another reason, if it is the next. False if the search is still behind it.
    bool offer(const Segment& shell);
    /// Reads whatever it still needs.
    void finish(const Execution& execution);

    /// Once it has finished: what it found, in order, and the last shell that it read or skipped.
    [[nodiscard]] std::vector<SharedFormula> formulas() const;
    [[nodiscard]] Shell reached() const { return board().shellOf(std::min(stage_.next - 1, last_)); }
    /// The formula that gives the last cell, or null.
    [[nodiscard]] SharedFormula lastFormula() const;

    [[nodiscard]] History& history() const { return history_; }

private:
    [[nodiscard]] const Board& board() const { return history_.rules().board(); }
    [[nodiscard]] bool hasGoneFarEnough() const { return stage_.ended() || stage_.next > last_; }
    [[nodiscard]] bool lacksFormula() const;
    void passFinishedStages();

    History& history_;
    Cell last_;
    Needs needs_;
    SearchStage stage_;
    std::vector<FoundFormula> found_;
    bool done_;
};

/// Throws unless the cells below `end` are few enough to play, or a proof gives them.
void requireReach(History& history, Cell end, const Execution& execution);

}  // namespace whorl
