#include <fmt/format.h>

#include <numeric>
#include <utility>

#include "core/analysis/term_source.hpp"
#include "core/board/region.hpp"
#include "core/simulation/moves.hpp"
#include "core/simulation/turn_clock.hpp"
#include "core/simulation/view_filter.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// The search for a further empty cell, or cell of a mex value, ends this far beyond ten times the last one.
constexpr Cell patience = 100'000'000;

class TermsByCell final : public Terms::Source {
public:
    TermsByCell(const Simulation& simulation, const TermQuery& wanted, const Execution& execution)
        : Source(simulation, wanted, execution),
          owners_(rules(), {}),
          reader_(history(), {unbounded, std::min(wanted.skipped, mostCells) + patience}, progress()) {}

private:
    void make(std::vector<std::int64_t>& terms) override {
        if (query().reading == Reading::shellCount) return terms.push_back(countShell(query().skipped + made_++));
        if (cell_ < 0) start();
        if (cell_ > mostFrameCells) throw SearchEnded("found no more terms up to cell 2*10^18, where the search ends");
        if (query().reading == Reading::empty || query().value) checkPatience(cell_);
        reader_.seek(cell_);
        const SharedSegment segment = reader_.segment(cellsPerStep);
        const std::optional<Segment> filtered =
            owners_.keeps(*segment) ? std::nullopt : std::optional(owners_.apply(*segment));
        if (query().reading == Reading::cells || query().reading == Reading::empty) {
            const int owner = query().value ? *query().value - query().firstValue : query().player;
            listCells(filtered ? *filtered : *segment, query().reading == Reading::cells ? owner : 0, terms);
        } else {
            readEachCell(*segment, filtered ? *filtered : *segment, terms);
        }
        cell_ = segment->end();
        made_ += std::ssize(terms);
        if (!terms.empty()) lastFind_ = cell_;
    }

    /// Goes to the first term that is wanted, or a little before it.
    void start() {
        if (query().value) {  // nothing counts the cells of a value
            cell_ = 0;
            return drop(query().skipped);
        }
        seekTerm(reader_,
                 [&](Cell cell, std::span<const Cell> before) { return termsBefore(cell, before) > query().skipped; });
        const SharedSegment segment = reader_.segment(1);
        lastFind_ = cell_ = segment->first;
        made_ = termsBefore(cell_, segment->before);
        drop(query().skipped - made_);
        if (query().reading == Reading::difference)
            difference_ = piecesOf(1, cell_, segment->before) - piecesOf(2, cell_, segment->before);
    }

    void checkPatience(Cell cell) const {
        if ((cell - patience) / 10 <= lastFind_) return;
        throw SearchEnded(fmt::format("found {}, and no more up to cell {}, where the search ends",
                                      counted(made_, "term"), grouped(cell - 1 + query().firstNumber)));
    }

    /// Those that were put included. Player 0 stands for all.
    [[nodiscard]] Cell piecesOf(int player, Cell cell, std::span<const Cell> before) const {
        const auto counts = [&](int seat) {
            return seat != Fixture::hole && (player == 0 || rules().seats[seat].player + 1 == player);
        };
        Cell pieces = std::ranges::count_if(rules().fixturesIn({0, cell}), counts, &Fixture::seat);
        for (int seat = 0; seat < rules().count(); ++seat) pieces += counts(seat) ? before[seat] : 0;
        return pieces;
    }

    std::int64_t termsBefore(Cell cell, std::span<const Cell> before) {
        switch (query().reading) {
            case Reading::cells: return piecesOf(query().player, cell, before);
            case Reading::turnOrder: return std::accumulate(before.begin(), before.end(), Cell{0});
            case Reading::empty: return emptyBefore(cell, before);
            default: return cell;
        }
    }

    /// A game may have no empty cells at all, so the search for the first that is wanted has its patience too.
    Cell emptyBefore(Cell cell, std::span<const Cell> before) {
        const Cell empty = cell - piecesOf(0, cell, before);
        if (empty > query().skipped || !reader_.played() || cell != reader_.played()->end()) return empty;
        if (std::exchange(made_, empty) < empty) lastFind_ = cell;
        checkPatience(cell);
        return empty;
    }

    Cell countShell(Shell shell) {
        const Board& board = rules().board();
        if (shell >= board.shellOf(mostFrameCells)) throw SearchEnded("the next shell lies beyond cell 2*10^18");
        const Cell first = board.firstCell(shell);
        const Cell end = board.firstCell(shell + 1);
        reader_.seek(first);
        const Cell earlier = piecesOf(query().player, first, reader_.segment(1)->before);
        reader_.seek(end - 1);
        const SharedSegment last = reader_.segment(1);
        std::vector<Cell> after = last->before;
        countPieces(last->values, {0, last->size}, after);
        return piecesOf(query().player, end, after) - earlier;
    }

    void listCells(const Segment& owners, int owner, std::vector<std::int64_t>& terms) const {
        for (std::int64_t first = 0; first < owners.size; first += wordBits) {
            const Cell number = owners.first + first + query().firstNumber;
            for (Word own = owners.values.holding(owner, first) & lowBits(owners.size - first); own != 0;
                 own &= own - 1)
                terms.push_back(number + std::countr_zero(own));
        }
    }

    /// k for a player's k-th piece in time.
    [[nodiscard]] std::int64_t pieceNumber(int owner, Turn turn) const {
        std::int64_t pieces = 0;
        for (int seat = 0; seat < rules().count(); ++seat)
            pieces += rules().seats[seat].player + 1 == owner ? ceilDiv(turn - seat, rules().count()) : 0;
        return pieces;
    }

    void readEachCell(const Segment& bySeat, const Segment& owners, std::vector<std::int64_t>& terms) {
        const Reading reading = query().reading;
        values_.resize(owners.size);
        owners.values.read(0, values_);
        if (reading == Reading::owner || reading == Reading::value) {
            terms.assign(values_.begin(), values_.end());
            for (std::int64_t& term : terms) term += query().firstValue;
            return;
        }
        const bool timed = reading != Reading::difference && reading != Reading::signedCells;
        const std::vector<Turn> turns = timed ? turnsIn(bySeat, rules()) : std::vector<Turn>();
        for (std::int64_t i = 0; i < owners.size; ++i) {
            const std::int64_t sign = signOf(values_[i]);
            switch (reading) {
                case Reading::difference: terms.push_back(difference_ += sign); break;
                case Reading::signedCells: terms.push_back(sign * (owners.first + i + query().firstNumber)); break;
                case Reading::signedPieces: terms.push_back(sign * pieceNumber(values_[i], turns[i])); break;
                default:
                    if (reading == Reading::turn || turns[i] != 0) terms.push_back(turns[i]);
            }
        }
    }

    ViewFilter owners_;
    Reader reader_;
    Cell cell_ = -1;  // the first that is not read yet
    std::int64_t made_ = 0;
    Cell lastFind_ = 0;
    std::int64_t difference_ = 0;
    std::vector<Value> values_;
};

}  // namespace

std::shared_ptr<Terms::Source> termsByCell(const Simulation& simulation, const TermQuery& query,
                                           const Execution& execution) {
    return std::make_shared<TermsByCell>(simulation, query, execution);
}

}  // namespace whorl
