#include "core/simulation/annotate.hpp"

#include <algorithm>
#include <utility>

#include "core/grid/strips.hpp"
#include "core/simulation/turn_clock.hpp"

namespace whorl {
namespace {

Region widened(const Region& region, Shell margin) {
    if (margin == 0) return region;
    const Board& board = region.board();
    const Window& bounds = region.bounds;
    const Coordinate sideways = (1 + board.shape().stagger) * margin;
    // This may reach a little beyond the last cell that a frame can have.
    Region all = region;
    all.end = unbounded;
    Region wider =
        all.within({bounds.left - sideways, bounds.bottom - margin, bounds.right + sideways, bounds.top + margin});
    if (board.straight()) wider.end = std::min(wider.end, board.firstCell(region.lastShell() + margin + 1));
    return wider;
}

}  // namespace

void forEachPiece(const Scene& scene, Shell margin, const Execution& execution,
                  const std::function<void(Point, int, Turn)>& visit) {
    const Rules& rules = scene.rules;
    const Board& board = rules.board();
    Scene wider = scene;
    wider.region = widened(scene.region, margin);
    for (const Fixture& fixture : rules.fixtures) {
        if (fixture.seat != Fixture::hole && wider.region.contains(fixture.point))
            visit(fixture.point, fixture.seat, 0);
    }
    StripCutter cutter(wider.region);
    std::vector<Cell> pieces;
    const auto visitPieces = [&](const Segment& segment) {
        pieces.clear();
        cutter.cut(segment, [&](const Strip& strip) {
            for (std::int64_t i = strip.positions.begin; i < strip.positions.end; ++i) {
                if (strip.values->at(i) != 0) pieces.push_back(board.cellAt(strip.pointAt(i)));
            }
        });
        if (pieces.empty()) return;
        std::ranges::sort(pieces);
        const std::vector<Turn> turns = rules.hasOwnSpirals() ? turnsIn(segment, rules) : std::vector<Turn>();
        TurnClock clock(segment.before);
        for (std::int64_t counted = 0; const Cell cell : pieces) {
            const std::int64_t i = cell - segment.first;
            clock.count(segment.values, {std::exchange(counted, i), i});
            const Value owner = segment.values.at(i);
            const Turn turn = turns.empty() ? clock.next(owner) : turns[i];
            if (cell < wider.region.end && turn <= scene.view.turns.value_or(turn))
                visit(board.pointAt(cell), owner - 1, turn);
        }
    };
    readSeats(wider, wider.region.stretch(), execution, {visitPieces});
}

Annotations annotate(const Scene& scene, AnnotationRequest wanted, const Execution& execution) {
    const Board& board = scene.rules.board();
    Annotations notes;
    notes.bounds = scene.region.bounds;
    if (wanted.turns) notes.turns.resize(notes.places());
    if (wanted.attackers) notes.attackers.resize(notes.places());
    if (wanted.turns || wanted.attackers) {
        notes.owners.resize(notes.places());
        notes.seats.resize(notes.places());
        const auto placeOf = [&](Point point) {
            return notes.bounds.contains(board.column(point), point.y)
                       ? std::optional(notes.placeOf(board.column(point), point.y))
                       : std::nullopt;
        };
        forEachPiece(scene, wanted.attackers ? scene.rules.reach : 0, execution, [&](Point point, int seat, Turn turn) {
            const int player = scene.rules.seats[seat].player;
            if (const std::optional<std::size_t> place = placeOf(point)) {
                notes.owners[*place] = player + 1;
                notes.seats[*place] = seat + 1;
                if (wanted.turns) notes.turns[*place] = turn;
            }
            if (!wanted.attackers) return;
            for (const Point leap : scene.rules.seats[seat].leaps) {
                if (const std::optional<std::size_t> place = placeOf(point + leap))
                    notes.attackers[*place] |= only(player);
            }
        });
    }
    addOrderOfPlay(scene, execution, notes);
    return notes;
}

}  // namespace whorl
