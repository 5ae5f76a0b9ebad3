#include <algorithm>

#include "core/simulation/annotate.hpp"
#include "core/simulation/proof_search.hpp"
#include "core/simulation/reader.hpp"
#include "core/simulation/turn_clock.hpp"

namespace whorl {
namespace {

/// The seat counts from 0, and is -1 for an empty cell.
CellInfo infoOf(const Rules& rules, Point point, int seat, Turn turn) {
    const Board& board = rules.board();
    return {
        board.cellAt(point), point, board.shellAt(point), seat < 0 ? 0 : rules.seats[seat].player + 1, seat + 1, turn};
}

bool ridesTo(const Seat& seat, Point from, Point to) {
    return std::ranges::any_of(seat.rides, [&](Point ride) {
        const Point way = to - from;
        return (ride.x != 0 ? way.x / ride.x : way.y / ride.y) * ride == way;
    });
}

}  // namespace

CellInfo Simulation::cell(const Place& place, const Execution& execution) const {
    const Rules& rules = history_->rules();
    const Cell number = cellOf(rules.boardKind, place);
    const Point point = rules.board().pointAt(number);
    for (const Fixture& fixture : rules.fixturesIn({number, number + 1})) {
        CellInfo info = infoOf(rules, point, fixture.seat, 0);
        info.hole = fixture.seat == Fixture::hole;
        return info;
    }
    requireReach(*history_, number + 1, execution);
    Progress progress(execution, "playing");
    Reader reader(*history_, {number + 1, number + 1}, progress);
    reader.seek(number);
    const SharedSegment segment = reader.segment(1);
    const std::int64_t position = number - segment->first;
    const Value value = segment->values.at(position);
    if (!rules.hasPlayers() || value == 0) {
        CellInfo info = infoOf(rules, point, -1, 0);
        info.owner = value;
        return info;
    }
    if (rules.hasOwnSpirals()) return infoOf(rules, point, value - 1, visitsOf(value - 1, *segment, rules)[position]);
    TurnClock clock(segment->before);
    clock.count(segment->values, {0, position});
    return infoOf(rules, point, value - 1, clock.next(value));
}

// Some piece closed the cell before the seat came by, so the earliest of all that attack it did.
std::vector<Blocker> Simulation::blockers(const Place& place, const Execution& execution) const {
    const Rules& rules = history_->rules();
    const CellInfo here = cell(place, execution);
    if (here.seat != 0 || here.hole || !rules.hasPlayers()) return {};
    std::vector<Blocker> blockers(rules.count());
    const auto attacks = [&](Point point, int seat, Turn turn) {
        forEachSeat(rules.seats[seat].victims, [&](int victim) {
            Blocker& blocker = blockers[victim];
            if (blocker.seat == 0 || turn < blocker.piece.turn)
                blocker = {victim + 1, infoOf(rules, point, seat, turn)};
        });
    };
    const Coordinate column = rules.board().column(here.point);
    forEachPiece({*this, Frame::window({column, here.point.y, column, here.point.y})}, rules.reach, execution,
                 [&](Point point, int seat, Turn turn) {
                     if (std::ranges::binary_search(rules.seats[seat].leaps, here.point - point))
                         attacks(point, seat, turn);
                 });
    if (!rules.hasRiders()) return blockers;
    Progress progress(execution, "playing");
    Reader reader(*history_, {here.number + 1, 0}, progress);
    reader.seek(here.number);
    std::vector<Outpost> riders = reader.pioneers();
    for (const Fixture& fixture : rules.fixtures) {
        if (fixture.seat != Fixture::hole) riders.push_back({fixture.cell, 0, static_cast<Value>(fixture.seat + 1)});
    }
    for (const Outpost& rider : riders) {
        const Point point = rules.board().pointAt(rider.cell);
        if (ridesTo(rules.seats[rider.value - 1], point, here.point)) attacks(point, rider.value - 1, rider.turn);
    }
    return blockers;
}

}  // namespace whorl
