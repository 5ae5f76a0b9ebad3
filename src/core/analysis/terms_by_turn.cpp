#include "core/analysis/term_source.hpp"
#include "core/simulation/moves.hpp"

namespace whorl {
namespace {

class TermsByTurn final : public Terms::Source {
public:
    TermsByTurn(const Simulation& simulation, const TermQuery& wanted, const Execution& execution)
        : Source(simulation, wanted, execution),
          turn_(wanted.reading == Reading::moves || wanted.reading == Reading::signedMoves ? wanted.skipped : 0),
          moves_(history(), turn_, progress()) {
        drop(wanted.skipped - turn_);
    }

private:
    // One turn at a time at first: a runaway rider makes each cost more than the last.
    void make(std::vector<std::int64_t>& terms) override {
        for (Turn left = std::min<Turn>(1 + made_ / 16, 4096); left > 0; --left, ++made_) playTurn(terms);
    }

    void playTurn(std::vector<std::int64_t>& terms) {
        const Cell cell = moves_.next() + query().firstNumber;
        const int owner = rules().seats[turn_++ % rules().count()].player + 1;
        const bool record = cell > farthest_;
        farthest_ = std::max(farthest_, cell);
        switch (query().reading) {
            case Reading::signedMoves: terms.push_back(signOf(owner) * cell); break;
            case Reading::records: terms.push_back(balance_ += record ? 1 : -1); break;
            case Reading::recordDifference: terms.push_back(balance_ += record ? signOf(owner) : 0); break;
            default:
                if (query().reading == Reading::moves || owner == query().player) terms.push_back(cell);
        }
    }

    Turn turn_;
    Moves moves_;
    Turn made_ = 0;
    Cell farthest_ = -1;
    std::int64_t balance_ = 0;
};

}  // namespace

std::shared_ptr<Terms::Source> termsByTurn(const Simulation& simulation, const TermQuery& query,
                                           const Execution& execution) {
    return std::make_shared<TermsByTurn>(simulation, query, execution);
}

}  // namespace whorl
