#include "core/engine/engine.hpp"

#include <algorithm>
#include <bit>

#include "core/engine/mex/mex_engine.hpp"
#include "core/engine/plain/plain_engine.hpp"
#include "core/engine/word/word_engine.hpp"

namespace whorl {
namespace {

/// With more seats, single turns are quicker than claims. Seats that all attack each other keep apart in regions of
/// their own, and those with one piece also travel in file.
int mostSeatsForClaims(const Rules& rules) {
    const auto hasRivalsOnly = [&](const Seat& seat) { return std::popcount(seat.victims) + 1 >= rules.count(); };
    if (!std::ranges::all_of(rules.seats, hasRivalsOnly)) return 8;
    return std::ranges::count(rules.seats, rules.seats[0].leaps, &Seat::leaps) == rules.count() ? 16 : 12;
}

}  // namespace

Engine::Engine(const Rules& rules, const Checkpoint& start, Cell end, Progress& progress)
    : rules_(rules),
      board_(rules.board()),
      progress_(progress),
      opening_(rules, start),
      finished_(opening_.first()),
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
    const bool crowd = rules.count() > mostSeatsForClaims(rules);
    if (!rules.board().straight() || rules.hasRiders() || (crowd && rules.hasOwnSpirals()))
        return std::make_unique<PlainEngine>(rules, end, progress, start);
    if (crowd) return makeCrowdEngine(rules, end, progress, start);
    return std::make_unique<WordEngine>(rules, end, progress, start);
}

Blockers::Blockers(const Rules& rules, int seat) {
    for (int other = 0; other < rules.count(); ++other) {
        if (rules.seats[other].attacks(seat)) {
            attackers.push_back(other);
        } else if (other != seat) {
            owners = true;
        }
    }
}

}  // namespace whorl
