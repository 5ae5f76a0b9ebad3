#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <mutex>

#include "core/simulation/archive_format.hpp"
#include "whorl/simulation.hpp"

namespace whorl {

/// Whether a place on the path is past what is sought, given each seat's pieces before it. Once true, it stays true.
using Passed = std::function<bool(Cell cell, std::span<const Cell> before)>;

/// The cells that a formula gives.
Interval cellsOf(const Formula& formula, const Board& board);

/// All that is known of one game: checkpoints, proved formulas and counts. Safe for many threads.
class History {
public:
    History(const Game& game, const SimulationOptions& options);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] bool skips() const { return options_.skip; }
    [[nodiscard]] bool hasArchive() const { return options_.archive != nullptr; }
    /// Whether a checkpoint of that size would be kept.
    [[nodiscard]] bool hasRoomFor(std::int64_t bytes) const { return hasArchive() || bytes <= options_.memory; }
    /// Changes whenever a checkpoint or a formula is added.
    [[nodiscard]] std::uint64_t version() const { return version_; }

    /// The last checkpoint beyond a cell that is not passed, or null.
    [[nodiscard]] std::shared_ptr<const Checkpoint> lastCheckpoint(Cell beyond, const Passed& passed);
    [[nodiscard]] std::vector<Cell> checkpointCells() const;
    /// In order. None lies within another.
    [[nodiscard]] std::vector<SharedFormula> formulas() const;
    /// The last whose first cell is not passed, or null.
    [[nodiscard]] SharedFormula lastFormula(const Passed& passed) const;
    /// The one that gives a cell, or null.
    [[nodiscard]] SharedFormula formulaFor(Cell cell) const;
    /// The last that ends at or before a cell.
    [[nodiscard]] std::optional<Census> lastCensus(Cell end);

    /// The stage of the search for a proof that starts at a cell. Its FormulaSearch is the caller's until it is
    /// returned.
    [[nodiscard]] SearchStage borrowStage(Cell first);
    void returnStage(SearchStage stage);
    /// Writes how far it has got to the archive, if that spares a later process much play.
    void archiveStage(const SearchStage& stage);

    void keep(Checkpoint checkpoint);
    void keep(const SharedFormula& formula);
    void keep(const Census& census);

private:
    struct Landmark {
        std::vector<Cell> before;
        std::shared_ptr<const Checkpoint> held;  // null if it is in the archive
    };

    void openArchive();
    bool admit(const SharedFormula& formula);
    void thin();

    const Rules rules_;
    const SimulationOptions options_;
    std::atomic<std::uint64_t> version_ = 1;

    mutable std::mutex mutex_;  // guards the rest, and the archive
    std::map<Cell, Landmark> landmarks_;
    std::int64_t heldBytes_ = 0;
    std::vector<SharedFormula> formulas_;
    std::map<Cell, std::optional<Census>> censuses_;  // empty while it is only in the archive
    std::map<Cell, SearchStage> stages_;              // by their first cells
    std::map<Cell, Cell> archivedReads_;              // of those stages
};

/// Says when it is time to keep something again: often enough that little is played twice, and that with an archive an
/// interruption loses under a minute.
class KeepingPace {
public:
    KeepingPace(const History& history, Cell start) : timed_(history.hasArchive()) { kept(start, 0); }

    [[nodiscard]] bool due(Cell cell) const {
        return cell >= dueCell_ || (timed_ && std::chrono::steady_clock::now() >= dueTime_);
    }

    /// The larger it was, the longer until the next.
    void kept(Cell cell, std::int64_t bytes) {
        dueCell_ = cell + std::max({Cell{1} << 24, cell / 128, 1024 * bytes});
        dueTime_ = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    }

private:
    bool timed_;
    Cell dueCell_ = 0;
    std::chrono::steady_clock::time_point dueTime_;
};

}  // namespace whorl
