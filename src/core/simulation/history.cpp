#include "core/simulation/history.hpp"

#include <algorithm>
#include <utility>

namespace whorl {

using EntryKind = EntryKey::Kind;

Interval cellsOf(const Formula& formula, const Board& board) {
    return {board.firstCell(formula.shells().begin),
            board.firstCell(std::min(formula.shells().end, board.farthestShell()))};
}

History::History(const Game& game, const SimulationOptions& options) : rules_(game), options_(options) {
    if (options_.archive) openArchive();
}

void History::openArchive() {
    for (const std::string& bytes : options_.archive->open(bytesOf(rules_))) {
        const std::optional<EntryKey> key = readKey(bytes, rules_);
        if (!key) continue;
        if (key->kind == EntryKind::checkpoint) landmarks_[key->cell] = {key->before, nullptr};
        if (key->kind == EntryKind::census) censuses_[key->cell] = std::nullopt;
        if (key->kind != EntryKind::formula && key->kind != EntryKind::stage) continue;
        const std::string body = options_.archive->read(bytes).value_or("");
        if (key->kind == EntryKind::formula) {
            if (const SharedFormula formula = readFormula(*key, body, rules_)) admit(formula);
        } else if (const std::optional<SearchStage> stage = readStage(body, rules_);
                   stage && stage->cellsRead > archivedReads_[stage->first]) {
            stages_[stage->first] = *stage;
            archivedReads_[stage->first] = stage->cellsRead;
        }
    }
}

std::shared_ptr<const Checkpoint> History::lastCheckpoint(Cell beyond, const Passed& passed) {
    const std::scoped_lock lock(mutex_);
    const auto next = landmarks_.lower_bound(firstWhere({beyond + 1, unbounded}, [&](Cell cell) {
        const auto landmark = landmarks_.lower_bound(cell);
        return landmark == landmarks_.end() || passed(landmark->first, landmark->second.before);
    }));
    for (; next != landmarks_.begin() && std::prev(next)->first > beyond; landmarks_.erase(std::prev(next))) {
        const auto& [cell, landmark] = *std::prev(next);
        if (landmark.held) return landmark.held;
        const EntryKey key{EntryKind::checkpoint, cell, landmark.before};
        const std::optional<std::string> bytes = options_.archive->read(bytesOf(key));
        if (std::optional<Checkpoint> read = bytes ? readCheckpoint(key, *bytes, rules_) : std::nullopt)
            return std::make_shared<const Checkpoint>(std::move(*read));
    }
    return nullptr;
}

std::vector<Cell> History::checkpointCells() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Cell> cells;
    for (const auto& [cell, landmark] : landmarks_) cells.push_back(cell);
    return cells;
}

std::vector<SharedFormula> History::formulas() const {
    const std::scoped_lock lock(mutex_);
    return formulas_;
}

SharedFormula History::lastFormula(const Passed& passed) const {
    const std::scoped_lock lock(mutex_);
    const auto next = std::ranges::partition_point(formulas_, [&](const SharedFormula& formula) {
        const Cell first = cellsOf(*formula, rules_.board()).begin;
        return !passed(first, formula->before(first));
    });
    return next == formulas_.begin() ? nullptr : *std::prev(next);
}

SharedFormula History::formulaFor(Cell cell) const {
    const std::scoped_lock lock(mutex_);
    const auto cellsGiven = [&](const SharedFormula& formula) { return cellsOf(*formula, rules_.board()); };
    const auto next = std::ranges::partition_point(
        formulas_, [&](Interval cells) { return cells.begin <= cell; }, cellsGiven);
    return next != formulas_.begin() && cellsGiven(*std::prev(next)).contains(cell) ? *std::prev(next) : nullptr;
}

std::optional<Census> History::lastCensus(Cell end) {
    const std::scoped_lock lock(mutex_);
    for (auto next = censuses_.upper_bound(end); next != censuses_.begin(); censuses_.erase(std::prev(next))) {
        auto& [cell, census] = *std::prev(next);
        const EntryKey key{EntryKind::census, cell};
        if (const std::optional<std::string> bytes = census ? std::nullopt : options_.archive->read(bytesOf(key)))
            census = readCensus(key, *bytes, rules_);
        if (census) return census;
    }
    return std::nullopt;
}

SearchStage History::borrowStage(Cell first) {
    const std::scoped_lock lock(mutex_);
    SearchStage& known = stages_.try_emplace(first, SearchStage{first}).first->second;
    SearchStage lent = known;
    known.search.reset();
    return lent;
}

void History::returnStage(SearchStage stage) {
    if (stage.search && stage.search->bytes() > options_.memory) stage.search.reset();
    const std::scoped_lock lock(mutex_);
    const auto known = stages_.find(stage.first);
    if (known == stages_.end()) return;
    const bool better = stage.next > known->second.next || (stage.next == known->second.next && stage.search);
    if (better || !known->second.hasFormulas()) known->second = std::move(stage);
}

void History::archiveStage(const SearchStage& stage) {
    const std::scoped_lock lock(mutex_);
    Cell& archived = archivedReads_[stage.first];
    constexpr Cell soonReadAgain = Cell{1} << 24;
    if (!options_.archive || stage.cellsRead <= archived + (stage.cellsRead < SearchStage::length ? soonReadAgain : 0))
        return;
    options_.archive->write(bytesOf(EntryKey{EntryKind::stage, stage.first + stage.cellsRead}), bytesOf(stage));
    archived = stage.cellsRead;
}

void History::keep(Checkpoint checkpoint) {
    const std::scoped_lock lock(mutex_);
    if (landmarks_.contains(checkpoint.cell)) return;
    Landmark landmark{checkpoint.before, nullptr};
    const Cell cell = checkpoint.cell;
    if (options_.archive) {
        options_.archive->write(bytesOf(EntryKey{EntryKind::checkpoint, cell, checkpoint.before}), bytesOf(checkpoint));
    } else {
        heldBytes_ += checkpoint.bytes();
        landmark.held = std::make_shared<const Checkpoint>(std::move(checkpoint));
    }
    landmarks_[cell] = std::move(landmark);
    thin();
    ++version_;
}

/// Drops the checkpoints whose loss leaves the shortest gaps, and the farthest one last.
void History::thin() {
    while (heldBytes_ > options_.memory && !landmarks_.empty()) {
        auto weakest = landmarks_.begin();
        Cell shortest = unbounded;
        Cell previous = 0;
        for (auto landmark = landmarks_.begin(); std::next(landmark) != landmarks_.end(); ++landmark) {
            const Cell gap = std::next(landmark)->first - std::exchange(previous, landmark->first);
            if (gap < shortest) std::tie(shortest, weakest) = std::pair(gap, landmark);
        }
        heldBytes_ -= weakest->second.held->bytes();
        landmarks_.erase(weakest);
    }
}

bool History::admit(const SharedFormula& formula) {
    const auto within = [](const SharedFormula& inner, const SharedFormula& outer) {
        return outer->shells().begin <= inner->shells().begin && inner->shells().end <= outer->shells().end;
    };
    if (std::ranges::any_of(formulas_, [&](const SharedFormula& known) { return within(formula, known); }))
        return false;
    std::erase_if(formulas_, [&](const SharedFormula& known) { return within(known, formula); });
    formulas_.push_back(formula);
    std::ranges::sort(formulas_, {}, [](const SharedFormula& known) { return known->shells().begin; });
    ++version_;
    return true;
}

void History::keep(const SharedFormula& formula) {
    const std::scoped_lock lock(mutex_);
    // A short one is sooner played than proved again.
    const bool worthKeeping = formula->shells().size() > 16 * (formula->period() + 2 * rules_.reach);
    if (admit(formula) && options_.archive && worthKeeping) {
        options_.archive->write(bytesOf(EntryKey{EntryKind::formula, cellsOf(*formula, rules_.board()).begin}),
                                bytesOf(*formula, rules_));
    }
}

void History::keep(const Census& census) {
    const std::scoped_lock lock(mutex_);
    if (censuses_.emplace(census.end, census).second && options_.archive)
        options_.archive->write(bytesOf(EntryKey{EntryKind::census, census.end}), bytesOf(census));
}

}  // namespace whorl
