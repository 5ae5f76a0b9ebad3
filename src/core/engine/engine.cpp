#include "core/engine/engine.hpp"

#include "core/engine/crowd/crowd_engine.hpp"
#include "core/engine/mex/mex_engine.hpp"
#include "core/engine/plain/plain_engine.hpp"
#include "core/engine/word/word_engine.hpp"

namespace whorl {

Engine::Engine(const Rules& rules, const Checkpoint& start, Cell end, Progress& progress)
    : rules_(rules),
      board_(rules.board()),
      progress_(progress),
      opening_(rules, start),
      finished_(rules.rule == Rule::mex ? start.cell : opening_.first()),
      position_(start.cell),
      before_(opening_.placed()) {
    extend(end);
}

Segment Engine::next() {
    while (finished_ < position_) finished_ = finish(finished_, before_).end();
    std::vector<Cell> before = before_;
    Segment segment = finish(finished_, before_);
    segment.before = std::move(before);
    finished_ = position_ = segment.end();
    return segment;
}

void Engine::extend(Cell end) {
    if (horizon_.reached || end <= end_) return;
    end_ = end;
    horizon_.cell = rules_.horizon(end);
}

std::unique_ptr<Engine> makeEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start) {
    if (rules.rule == Rule::mex) return std::make_unique<MexEngine>(rules, progress, start);
    // A claim costs more with each seat that it must keep clear of, and a single turn does not.
    constexpr int mostClaimants = 16;
    const bool crowd = rules.count() > mostClaimants;
    if (!rules.board().straight() || rules.hasRiders() || (crowd && rules.hasOwnSpirals()))
        return std::make_unique<PlainEngine>(rules, end, progress, start);
    if (crowd) return makeCrowdEngine(rules, end, progress, start);
    return std::make_unique<WordEngine>(rules, end, progress, start);
}

}  // namespace whorl
