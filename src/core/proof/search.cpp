// Counts come free with the shells, so they are watched all the time. Only when they grow regularly are shells kept,
// and each period that the counts allow is tried as soon as enough shells are at hand.
#include "core/proof/search.hpp"

#include <cmath>

#include "core/proof/outline.hpp"
#include "core/proof/timing.hpp"

namespace whorl {
namespace {

// Costs are estimates in nanoseconds. No clock is read, so every run finds the same formulas.
constexpr double playCostPerSeat = 0.04;  // for a cell
constexpr double wordCost = 2;
constexpr double shellCost = 100;
constexpr double testCostPerLeap = 3;  // for a cell
constexpr double shareOfPlay = 0.02;
constexpr double headStart = 5e6;  // on a long play
constexpr std::int64_t mostWordsKept = std::int64_t{1} << 25;

Segment copyOf(const Segment& segment) {
    Segment copy{segment.first, segment.size, Planes(segment.values.depth(), segment.size), segment.before};
    for (int plane = 0; plane < copy.values.depth(); ++plane)
        std::copy_n(segment.values[plane], wordsFor(segment.size), copy.values[plane]);
    return copy;
}

/// The first shell that a fixture bears on, of those from `base`.
Shell firstNearFixture(const Rules& rules, Shell base) {
    const std::span<const Fixture> later = rules.fixturesIn({rules.board().firstCell(base), unbounded});
    return later.empty() ? unbounded : rules.board().shellAt(later.front().point) - rules.reach;
}

/// A cell that fails the test can change others a leap inward for each further seat. One leap more is left, so that
/// the formula's last shells lean only on true ones.
Shell reachOfFailure(const Rules& rules) { return rules.count() * rules.reach; }

}  // namespace

std::string whyNotCovered(const Rules& rules) {
    if (rules.rule == Rule::mex) return "the mex rule is not covered";
    if (!rules.board().straight()) return "the Hilbert board is not covered";
    if (rules.hasRiders()) return "riders are not covered";
    if (rules.hasOwnSpirals()) return "own spirals are not covered";
    return {};
}

std::shared_ptr<const Formula> proveOutline(const Rules& rules, const Outline& outline, std::span<const Segment> shells,
                                            Shell wanted) {
    const Board& board = rules.board();
    const Shell base = board.shellOf(shells.front().first);
    if (base < 1 || std::ssize(shells) < outline.period + 2 * rules.reach) return nullptr;
    if (!outline.wellFormed(board) || !hasRoom(rules, outline, base)) return nullptr;
    const Shell needed = std::max(wanted, base + std::ssize(shells)) + reachOfFailure(rules);
    const Shell fixture = firstNearFixture(rules, base);
    if (fixture < needed) return nullptr;

    Pattern pattern(board, outline, shells);
    for (std::size_t i = shells.size(); i-- > 0;) {
        if (!pattern.gives(shells[i])) return nullptr;
    }
    const Shell failure = std::min(fixture, firstFailure(rules, pattern, needed));
    if (failure < needed) return nullptr;
    const Shell end =
        failure == unbounded ? unbounded : std::min(failure - reachOfFailure(rules), board.farthestShell());
    return std::make_shared<const Formula>(std::move(pattern), end);
}

FormulaSearch::FormulaSearch(const Rules& rules, Cell end)
    : rules_(rules), end_(end), ring_(std::max<Shell>(2 * rules.reach, 6)) {}

std::shared_ptr<const Formula> FormulaSearch::add(const Segment& shell) {
    if (shell.first != next_) jumpTo(shell.first);
    if (shell.first >= end_) end_ = unbounded;  // the play goes on after all
    next_ = shell.end();
    played_ += playCost(shell.size);
    counts_.add(shell.before);
    const std::int64_t words = wordsFor(shell.size) * shell.values.depth();
    if (++seen_ >= nextLook_ && trial_.period == 0) look(shell, mostWordsKept / words);
    if (trial_.period == 0) return nullptr;

    kept_.push_back(copyOf(shell));
    spent_ += shellCost + wordCost * static_cast<double>(words);
    const Shell period = std::ssize(kept_) - ring_;
    const bool regular = counts_.streak(trial_.period, 1) == 1;
    std::shared_ptr<const Formula> formula =
        regular && period > 0 && period % trial_.period == 0 ? attempt(period) : nullptr;
    if (formula) {
        last_ = formula;
        const Board& board = rules_.board();
        const Cell end = board.firstCell(std::min(formula->shells().end, board.farthestShell()));
        spent_ = std::max(0.0, spent_ - playCost(end - next_) / 2);
    }
    if (formula || !regular || period >= trial_.longest || spent_ > 2 * allowance()) {
        failedPeriod_ = formula ? 0 : trial_.period;
        trial_ = {};
        kept_.clear();
    }
    return formula;
}

void FormulaSearch::jumpTo(Cell cell) {
    const Board& board = rules_.board();
    const Interval skipped{board.shellOf(std::max<Cell>(next_, 0)), board.shellOf(cell)};
    const bool known = last_ && last_->shells().contains(skipped.begin) && skipped.begin <= skipped.end &&
                       skipped.end <= last_->shells().end && skipped.size() <= CountHistory::memory;
    if (!known) counts_ = {};
    for (Shell shell = skipped.begin; known && shell < skipped.end; ++shell)
        counts_.add(last_->before(board.firstCell(shell)));
    seen_ = 0;
    nextLook_ = ring_ + 2;
    trial_ = {};
    kept_.clear();
}

void FormulaSearch::look(const Segment& shell, Shell mostKept) {
    nextLook_ = seen_ + seen_ / 64 + 4;
    if (spent_ > allowance()) return;
    // A long period must not keep a shorter one waiting for ever.
    const Shell room = mostKept - ring_;
    const Shell longest = failedPeriod_ > ring_ ? std::min(room, failedPeriod_ - 1) : room;
    failedPeriod_ = 0;
    std::int64_t looks = 0;
    const CountHistory::Periodicity periodicity = counts_.steadiest(longest, ring_, looks);
    spent_ += wordCost * static_cast<double>(looks);
    // The next pattern may be cheaper to test than the last, so that is slowly forgotten.
    testCost_ *= 0.97;
    if (!worthTesting(periodicity.streak * shell.size)) return;
    // The cells may need a multiple of the counts' period. The longer these have been regular, the more are tried.
    trial_ = {periodicity.period, std::min(room, std::max(2 * periodicity.period, periodicity.streak / 4))};
}

// What has been regular for some cells is likely to stay so for as many again.
bool FormulaSearch::worthTesting(Cell regular) const {
    return testCost_ <= shareOfPlay * playCost(end_ - next_) - spent_ ||
           testCost_ <= playCost(std::min(regular, end_ - next_)) / 2;
}

double FormulaSearch::playCost(Cell cells) const {
    return playCostPerSeat * rules_.count() * static_cast<double>(std::max<Cell>(cells, 0));
}

// An early proof saves most, so the share of the whole play comes due early; but never many times what was played.
double FormulaSearch::allowance() const {
    return std::min(shareOfPlay * std::sqrt(played_ * (played_ + playCost(end_ - next_))), 4 * played_ + headStart);
}

std::shared_ptr<const Formula> FormulaSearch::attempt(Shell period) {
    const Board& board = rules_.board();
    const Shell base = board.shellOf(kept_.front().first);
    if (base < 1) return nullptr;
    std::int64_t looks = 0;
    const std::optional<Outline> outline = guessOutline(board, kept_, period, looks);
    spent_ += shellCost + wordCost * static_cast<double>(looks);
    if (!outline || !hasRoom(rules_, *outline, base)) return nullptr;

    // Multiples of this period would only repeat the verdict.
    trial_.longest = 0;
    std::size_t leaps = 0;
    for (const Seat& seat : rules_.seats) leaps += seat.leaps.size();
    testCost_ = testCostPerLeap * static_cast<double>(leaps) * static_cast<double>(cellsToTest(rules_, *outline));
    if (!worthTesting(counts_.streak(period, CountHistory::memory) * kept_.back().size)) return nullptr;
    spent_ += testCost_;
    // To start the play again costs a few shells, and to see the next pattern some periods.
    const Shell next = base + std::ssize(kept_);
    return proveOutline(rules_, *outline, kept_, next + 4 * (period + ring_) + reachOfFailure(rules_));
}

}  // namespace whorl
