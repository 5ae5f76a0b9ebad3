#include "core/simulation/turn_clock.hpp"

#include "core/game/own_spiral.hpp"
#include "whorl/error.hpp"

namespace whorl {

TurnClock::TurnClock(std::span<const Cell> before) {
    const Turn seats = std::ssize(before);
    for (const Cell pieces : before) {
        if (pieces > 3 * unbounded / seats) throw Error("the turns there are too many to count in 64 bits");
        next_.push_back(pieces * seats + std::ssize(next_) + 1);
        origin_ = next_.front();
        sum_ += static_cast<double>(next_.back() - origin_);
    }
}

void TurnClock::count(const Planes& owners, Interval positions) {
    std::array<Cell, mostSeats> pieces{};
    countPieces(owners, positions, std::span(pieces).first(next_.size()));
    for (Turn owner = 1; owner <= seats(); ++owner) count(owner, pieces[owner - 1]);
}

std::vector<Turn> visitsOf(int seat, const Segment& segment, const Rules& rules) {
    std::vector<Value> owners(segment.size);
    segment.values.read(0, owners);
    std::vector<Turn> visits(segment.size);
    const Spiral spiral = rules.seats[seat].spiral;
    const Shell shell = rules.board().shellOf(segment.first);
    Turn turn = TurnClock(segment.before).next(seat + 1);
    Leg leg;
    for (Cell position = segment.first; position < segment.end(); ++position) {
        if (spiral != Spiral::east && !leg.own.holds(position)) leg = legAt(spiral, shell, position);
        const std::int64_t i = (spiral == Spiral::east ? position : leg.cellAt(position)) - segment.first;
        visits[i] = turn;
        turn += owners[i] == seat + 1 ? rules.count() : 0;
    }
    return visits;
}

std::vector<Turn> turnsIn(const Segment& segment, const Rules& rules) {
    std::vector<Value> owners(segment.size);
    segment.values.read(0, owners);
    std::vector<Turn> turns(segment.size);
    TurnClock clock(segment.before);
    for (std::size_t i = 0; i < owners.size(); ++i) {
        if (owners[i] == 0) continue;
        turns[i] = clock.next(owners[i]);
        clock.count(owners[i]);
    }
    for (int seat = 0; seat < rules.count(); ++seat) {
        if (rules.seats[seat].spiral == Spiral::east) continue;
        const std::vector<Turn> visits = visitsOf(seat, segment, rules);
        for (std::size_t i = 0; i < owners.size(); ++i) turns[i] = owners[i] == seat + 1 ? visits[i] : turns[i];
    }
    return turns;
}

}  // namespace whorl
