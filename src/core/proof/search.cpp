// Counts come free with the shells, so they are watched all the time. Only when they grow regularly are shells kept,
// and each period that the counts allow is tried as soon as enough shells are at hand.
#include "core/proof/search.hpp"

#include <cmath>

#include "core/proof/guess.hpp"
#include "core/proof/timing.hpp"

namespace whorl {
namespace {

// Costs are estimates in nanoseconds. No clock is read, so every run finds the same formulas.
constexpr double playCostPerSeat = 0.04;  // for a cell
constexpr double wordCost = 1;
constexpr double shellCost = 100;
constexpr double testCostPerLeap = 3;  // for a cell
constexpr double shareOfPlay = 0.02;
constexpr double headStart = 2e6;  // on a long play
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
    std::uint64_t hash = 0;
    for (const Cell count : shell.before) hash = (hash + count) * 0x9e3779b97f4a7c15U;
    if (nextLook_ == 0) {
        first_ = shell.first;
        nextLook_ = ring_ + 2;
    } else {
        counts_.push_back(hash - lastHash_);
    }
    lastHash_ = hash;

    const Shell seen = std::ssize(counts_);
    const std::int64_t words = wordsFor(shell.size) * shell.values.depth();
    if (longest_ == 0) {
        if (seen < nextLook_) return nullptr;
        nextLook_ = seen + seen / 64 + 4;
        if (spent_ > allowance(shell.first)) return nullptr;
        longest_ = longestLikelyPeriod();
        if (longest_ == 0) return nullptr;
    }

    kept_.push_back(copyOf(shell));
    spent_ += shellCost + wordCost * static_cast<double>(words);
    const Shell period = std::ssize(kept_) - ring_;
    std::shared_ptr<const Formula> formula;
    if (period > 0 && streak(period, 0, ring_) == ring_) formula = attempt(period);
    if (formula || period >= longest_ || std::ssize(kept_) * words > mostWordsKept ||
        spent_ > 2 * allowance(shell.first)) {
        kept_.clear();
        longest_ = 0;
    }
    return formula;
}

Shell FormulaSearch::streak(Shell period, Shell skipped, Shell most) const {
    const Shell last = std::ssize(counts_) - 1 - skipped;
    Shell length = 0;
    for (Shell k = last; length < most && k >= 2 * period; --k, ++length) {
        if (counts_[k] + counts_[k - 2 * period] != 2 * counts_[k - period]) break;
    }
    return length;
}

// The cells may need a multiple of the counts' period. The longer the counts have been regular, the more are tried.
Shell FormulaSearch::longestLikelyPeriod() {
    Shell best = 0;
    Shell bestStreak = ring_ - 1;
    const Shell seen = std::ssize(counts_);
    for (Shell period = 1; 2 * period + std::max(bestStreak, period / 4) < seen; ++period) {
        if (streak(period, bestStreak, 1) == 0) continue;
        const Shell length = streak(period, 0, unbounded);
        spent_ += wordCost * static_cast<double>(length);
        if (length <= std::max(bestStreak, period / 4)) continue;
        best = period;
        bestStreak = length;
    }
    spent_ += wordCost * static_cast<double>(seen) / 2;
    return best == 0 ? 0 : std::max(2 * best, bestStreak / 4);
}

double FormulaSearch::playCost(Cell cells) const {
    return playCostPerSeat * rules_.count() * static_cast<double>(std::max<Cell>(cells, 0));
}

// An early proof saves most, so the share of the whole play comes due early; but never much more than was played.
double FormulaSearch::allowance(Cell reached) const {
    const double played = playCost(reached - first_);
    return std::min(shareOfPlay * std::sqrt(played * playCost(end_ - first_)), 2 * played + headStart);
}

std::shared_ptr<const Formula> FormulaSearch::attempt(Shell period) {
    const Board& board = rules_.board();
    const Shell base = board.shellOf(kept_.front().first);
    if (base < 1) return nullptr;
    std::int64_t looks = 0;
    const std::optional<Outline> outline = guessOutline(board, kept_, period, looks);
    spent_ += shellCost + 2 * wordCost * static_cast<double>(looks);
    if (!outline || !hasRoom(rules_, *outline, base)) return nullptr;

    // Multiples of this period would only repeat the verdict.
    longest_ = 0;
    std::size_t leaps = 0;
    for (const Seat& seat : rules_.seats) leaps += seat.leaps.size();
    const double cost =
        testCostPerLeap * static_cast<double>(leaps) * static_cast<double>(cellsToTest(rules_, *outline));
    if (cost > playCost(end_ - kept_.back().end()) / 4) return nullptr;
    spent_ += cost;
    // To start the play again costs a few shells, and to see the next pattern some periods.
    const Shell next = base + std::ssize(kept_);
    return proveOutline(rules_, *outline, kept_, next + 4 * (period + ring_) + reachOfFailure(rules_));
}

}  // namespace whorl
