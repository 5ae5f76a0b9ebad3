#pragma once

#include <memory>
#include <span>

#include "whorl/archive.hpp"
#include "whorl/colour_grid.hpp"
#include "whorl/size.hpp"
#include "whorl/statistics.hpp"
#include "whorl/terms.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// Nothing here changes a cell or a count.
struct SimulationOptions {
    bool skip = true;                       ///< Take cells from proved formulas instead of playing them.
    std::int64_t memory = 64'000'000;       ///< The most bytes of checkpoints to hold.
    std::shared_ptr<Archive> archive = {};  ///< Checkpoints to start from, and to add to.
};

/// One cell in its final state.
struct CellInfo {
    Cell number = 0;
    Point point;
    Shell shell = 0;
    int owner = 0;  ///< The player from 1, or 0 if the cell is empty. Under the mex rule, its value.
    int seat = 0;   ///< From 1, or 0 if the cell is empty.
    Turn turn = 0;  ///< 0 if the cell is empty, or its piece was put.
    bool hole = false;
};

/// The first piece that closed a cell to a seat.
struct Blocker {
    int seat = 0;  ///< The seat that was kept off, from 1.
    CellInfo piece;
};

/// A frame seen from afar, with true proportions.
struct Overview {
    Size size;
    int indices = 0;
    /// For each pixel, row by row from the top, the share of each index in the cells around it.
    std::vector<float> shares;
};

/// What a search for a proof came to.
struct Verdict {
    std::optional<Theorem> theorem;
    std::string notCovered;             ///< Why there was no search, if there was none.
    Shell searchedThrough = 0;          ///< Without a theorem, the last shell that was played or skipped.
    std::vector<Interlude> interludes;  ///< The patterns on the way that were proved for some shells.
};

class History;

/// A game and all that is known of it. It answers questions in any order, each from the nearest checkpoint or from a
/// proof. Copies share what they learn, and any number of threads may ask at once. To cancel a question, throw from
/// its Execution's progress; what was learnt until then is kept.
class Simulation {
public:
    /// Throws a UsageError if the game is not valid.
    Simulation(const Game& game = {}, const SimulationOptions& options = {});

    /// The same play under other names, such as 2:1 for knight. Throws a UsageError if the game is another.
    [[nodiscard]] Simulation renamed(const Game& game) const;

    [[nodiscard]] const Game& game() const { return *game_; }

    [[nodiscard]] ColourGrid grid(const Frame& frame, const View& view = {}, const Execution& execution = {}) const;
    /// As ColourGrid::copyTo, for the grid of a window.
    template <typename Index>
    void window(const Window& window, std::span<Index> indices, const View& view = {},
                const Execution& execution = {}) const {
        grid(Frame::window(window), view, execution).copyTo(indices, execution);
    }

    [[nodiscard]] Statistics statistics(const Frame& frame, const Counting& counting = {},
                                        const Execution& execution = {}) const;

    /// With so many pixels on its longer side.
    [[nodiscard]] Overview overview(const Frame& frame, std::int64_t pixels, const View& view = {},
                                    const Execution& execution = {}) const;

    /// Searches within a frame, or else until 10^10 cells have really been played. Earlier questions make no
    /// difference.
    [[nodiscard]] Verdict prove(const std::optional<Frame>& within = {}, const Execution& execution = {}) const;

    [[nodiscard]] CellInfo cell(const Place& place, const Execution& execution = {}) const;
    /// Why a cell is empty: one piece for each seat. None for a hole or a cell that was taken.
    [[nodiscard]] std::vector<Blocker> blockers(const Place& place, const Execution& execution = {}) const;

    /// A range without end.
    [[nodiscard]] Terms terms(const TermQuery& query = {}, const Execution& execution = {}) const;

    [[nodiscard]] History& history() const { return *history_; }

private:
    std::shared_ptr<const Game> game_;
    std::shared_ptr<History> history_;
};

/// Hands the first `count` terms to a consumer, in batches. Return false to stop early.
/// If a long search finds no further term, it throws SearchEnded after handing over those that it found.
void terms(const Simulation& simulation, const TermQuery& query, std::int64_t count,
           const std::function<bool(std::span<const std::int64_t>)>& consume, const Execution& execution = {});

}  // namespace whorl
