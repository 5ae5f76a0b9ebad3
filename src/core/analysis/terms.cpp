#include "whorl/terms.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/analysis/readings.hpp"
#include "core/board/region.hpp"
#include "core/engine/plain/plain_engine.hpp"
#include "core/simulation/turn_clock.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// The search for a further term ends this far beyond ten times the last one.
constexpr Cell patience = 100'000'000;

using Consumer = std::function<bool(std::span<const std::int64_t>)>;

class TermWriter {
public:
    TermWriter(const Sequence& sequence, std::int64_t count, const Consumer& consume, const Execution& execution)
        : rules_(sequence.game),
          reading_(sequence.reading),
          player_(sequence.player),
          count_(count),
          wanted_(count),
          consume_(consume),
          progress_(execution, "playing") {}

    void run() {
        // A rider may be far ahead of the others, and then their cells are known long before the shells are final.
        const bool byTurn = reading_ == Reading::moves || reading_ == Reading::signedMoves ||
                            reading_ == Reading::records || reading_ == Reading::recordDifference ||
                            (reading_ == Reading::cells && rules_.hasRiders());
        if (byTurn) {
            readTurns();
        } else {
            readSegments();
        }
    }

private:
    static std::int64_t signOf(int owner) { return owner == 0 ? 0 : 3 - 2 * owner; }

    void flush() {
        batch_.resize(std::min(std::ssize(batch_), wanted_));
        wanted_ -= std::ssize(batch_);
        if (!batch_.empty() && !consume_(batch_)) wanted_ = 0;
        batch_.clear();
        progress_.reach(1 - static_cast<double>(wanted_) / static_cast<double>(count_));
    }

    void readTurns() {
        PlainEngine engine(rules_, unbounded, progress_);
        Cell farthest = -1;
        std::int64_t balance = 0;
        for (Turn turn = 0; wanted_ > 0; ++turn) {
            const int owner = static_cast<int>(turn % rules_.count()) + 1;
            const Cell cell = playTurn(engine);
            const bool record = cell > farthest;
            farthest = std::max(farthest, cell);
            switch (reading_) {
                case Reading::signedMoves: batch_.push_back(signOf(owner) * cell); break;
                case Reading::records: batch_.push_back(balance += record ? 1 : -1); break;
                case Reading::recordDifference: batch_.push_back(balance += record ? signOf(owner) : 0); break;
                default:
                    if (reading_ == Reading::moves || owner == player_) batch_.push_back(cell);
            }
            if (std::ssize(batch_) >= std::min<std::int64_t>(wanted_, 1024)) flush();
        }
    }

    /// The terms found so far stay good if the engine reaches a limit.
    Cell playTurn(PlainEngine& engine) {
        try {
            return engine.playTurn();
        } catch (const SearchEnded&) {
            flush();
            throw;
        }
    }

    void readSegments() {
        const std::unique_ptr<Engine> engine = makeEngine(rules_, unbounded, progress_);
        TurnClock clock(rules_.count());
        Cell lastFind = 0;
        while (wanted_ > 0) {
            const Segment segment = engine->next();
            if (reading_ == Reading::cells || reading_ == Reading::empty) {
                listCells(segment, reading_ == Reading::cells ? player_ : 0);
            } else if (reading_ == Reading::shellCount) {
                countShell(segment);
            } else {
                readEachCell(segment, clock);
            }
            if (!batch_.empty()) lastFind = segment.end();
            flush();
            if (reading_ == Reading::empty && segment.end() > 10 * lastFind + patience) {
                throw SearchEnded(fmt::format("found {}, and no more up to cell {}, where the search ends",
                                              counted(count_ - wanted_, "term"), grouped(segment.end() - 1)));
            }
        }
    }

    void listCells(const Segment& segment, int owner) {
        for (std::int64_t word = 0; word < wordsFor(segment.size); ++word) {
            Word matches = lowBits(segment.size - word * wordBits);
            for (int plane = 0; plane < segment.values.depth(); ++plane)
                matches &= segment.values[plane][word] ^ ((owner >> plane & 1) != 0 ? 0 : allBits);
            for (; matches != 0; matches &= matches - 1)
                batch_.push_back(segment.first + word * wordBits + std::countr_zero(matches));
        }
    }

    void countShell(const Segment& segment) {
        std::vector<std::int64_t> counts(player_ + 1);
        kernels::tally(segment.values, {0, segment.size}, counts);
        running_ += counts[player_];
        if (rules_.board().shellOf(segment.end()) != rules_.board().shellOf(segment.first))
            batch_.push_back(std::exchange(running_, 0));
    }

    void readEachCell(const Segment& segment, TurnClock& clock) {
        values_.resize(segment.size);
        segment.values.read(0, values_);
        if (reading_ == Reading::owner || reading_ == Reading::value) {
            batch_.assign(values_.begin(), values_.end());
            return;
        }
        for (Cell cell = segment.first; const Value owner : values_) {
            const Turn turn = owner == 0 ? 0 : clock.next(owner);
            if (owner != 0) clock.count(owner);
            switch (reading_) {
                case Reading::difference: batch_.push_back(running_ += signOf(owner)); break;
                case Reading::signedCells: batch_.push_back(signOf(owner) * cell); break;
                case Reading::signedPieces: batch_.push_back(signOf(owner) * ((turn + 1) / 2)); break;
                default:
                    if (reading_ == Reading::turn || owner != 0) batch_.push_back(turn);
            }
            ++cell;
        }
    }

    Rules rules_;
    Reading reading_;
    int player_;
    std::int64_t count_;
    std::int64_t wanted_;
    const Consumer& consume_;
    Progress progress_;
    std::vector<std::int64_t> batch_;
    std::vector<Value> values_;
    std::int64_t running_ = 0;
};

}  // namespace

void terms(const Sequence& sequence, std::int64_t count, const Consumer& consume, const Execution& execution) {
    TermWriter writer(sequence, count, consume, execution);
    checkSequence(sequence);
    if (count < 1 || count > mostCells) throw UsageError("the number of terms must be from 1 to 10^15");
    if (const Shell most = boardOf(sequence.game.board).shellOf(mostCells);
        sequence.reading == Reading::shellCount && count > most) {
        throw UsageError(fmt::format("{} would play more than 10^15 cells; this board has {} within that",
                                     counted(count, "shell"), grouped(most)));
    }
    writer.run();
}

}  // namespace whorl
