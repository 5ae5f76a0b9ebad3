#pragma once

#include "core/proof/search.hpp"
#include "core/simulation/playthrough.hpp"

namespace whorl {

/// How far a reader will go.
struct Reach {
    Cell end = unbounded;  ///< No cell from here on is needed.
    Cell effort = 0;       ///< The search for a formula may cost a small part of playing so many cells.
    /// Sees each segment that is played. If it returns true, the reader does not search that one itself.
    std::function<bool(const Segment&)> watch = {};
};

/// Goes forward along the path by the shortest way: through formulas, from checkpoints, and otherwise by playing.
/// What it plays it searches for formulas. Its values are by seat, and the starting position's cells are empty. For one
/// thread.
class Reader {
public:
    Reader(History& history, Reach reach, Progress& progress);

    /// Goes on to a cell, or only to the last place that is not passed. Says whether it got to the cell.
    bool seek(Cell target, const Passed& passed = {});

    /// The formula that gives the place, or null if it was played.
    [[nodiscard]] const SharedFormula& formula() const { return formula_; }
    /// The played segment that holds the place.
    [[nodiscard]] const SharedSegment& played() const { return played_; }
    /// That segment, or up to so many cells of the formula from the place on.
    [[nodiscard]] SharedSegment segment(Cell most) const;

    /// As Playthrough's, where the place was played.
    [[nodiscard]] std::vector<Outpost> pioneers() const { return playthrough_->pioneers(); }

private:
    bool stopInFormula(Cell target, const Passed& beyond);
    void takeShortCuts(const Passed& beyond);
    void playSegment();

    History& history_;
    Reach reach_;
    Progress& progress_;
    std::uint64_t version_ = 0;  // of the history, when it was last asked for short cuts
    std::optional<Playthrough> playthrough_;
    std::optional<FormulaSearch> search_;
    Cell searchFrom_ = 0;  // what comes before has a formula
    SharedSegment played_;
    SharedFormula formula_;
    Cell place_ = 0;
    Cell firstPlayed_ = -1;
};

}  // namespace whorl
