#include "core/simulation/annotate.hpp"

#include <algorithm>
#include <utility>

#include "core/engine/plain/plain_engine.hpp"
#include "core/grid/strips.hpp"
#include "core/simulation/reader.hpp"
#include "core/simulation/turn_clock.hpp"

namespace whorl {
namespace {

Region widened(const Region& region, Shell margin) {
    if (margin == 0) return region;
    const Board& board = region.board();
    const Window& bounds = region.bounds;
    const Coordinate sideways = board.hexagonal() ? 2 * margin : margin;
    Region wider(region.kind, Frame::window({bounds.left - sideways, bounds.bottom - margin, bounds.right + sideways,
                                             bounds.top + margin}));
    if (board.straight()) wider.end = std::min(wider.end, board.firstCell(region.lastShell() + margin + 1));
    return wider;
}

/// Each seat's pieces before the segment that holds a cell, or after it.
std::vector<Cell> countsAround(Reader& reader, Cell cell, bool after) {
    reader.seek(cell);
    const SharedSegment segment = reader.segment(1);
    std::vector<Cell> counts = segment->before;
    if (after) countPieces(segment->values, {0, segment->size}, counts);
    return counts;
}

/// The seats whose last piece or next cell can be in the region after the view's turns.
PlayerSet seatsAtHand(const Scene& scene, Progress& progress) {
    const Interval stretch = scene.region.stretch();
    const Cell rounds = *scene.view.turns / scene.rules.count();
    if (!scene.region.windowed) return lowBits(scene.rules.count());
    Reader reader(scene.simulation.history(), {stretch.end, stretch.end}, progress);
    if (!reader.seek(stretch.begin,
                     [&](Cell, std::span<const Cell> before) { return std::ranges::min(before) > rounds + 1; }))
        return 0;
    const std::vector<Cell> first = countsAround(reader, stretch.begin, false);
    const std::vector<Cell> last = countsAround(reader, stretch.end - 1, true);
    PlayerSet seats = 0;
    for (int seat = 0; seat < scene.rules.count(); ++seat)
        seats |= first[seat] <= rounds + 1 && rounds <= last[seat] ? only(seat) : 0;
    return seats;
}

/// What only the order of play can tell: the last piece, the next cells, and the riders' lines.
void replay(const Scene& scene, const Execution& execution, Annotations& notes) {
    const Rules& rules = scene.rules;
    const Region& region = scene.region;
    const Turn turns = scene.view.turns.value_or(unbounded);
    const bool needsLines = !notes.attackers.empty() &&
                            std::ranges::any_of(rules.seats, [](const Seat& seat) { return !seat.rides.empty(); });
    if (!scene.view.turns && !needsLines) return;
    if (scene.view.turns) notes.nextCells.resize(rules.players);
    Progress progress(execution, "replaying");
    const PlayerSet wanted = needsLines ? lowBits(rules.count()) : seatsAtHand(scene, progress);
    if (wanted == 0) return;

    // Riders' lines depend on all that the seats did outside the frame, so then nobody retires.
    const Cell end = rules.hasOwnSpirals() ? segmentEnd(rules.board(), region.end - 1) : region.end;
    const Cell begin = region.stretch().begin;
    const std::shared_ptr<const Checkpoint> start =
        needsLines ? nullptr
                   : scene.simulation.history().lastCheckpoint(0, [&](Cell cell, std::span<const Cell> before) {
                         bool late = cell > begin;
                         forEachPlayer(wanted, [&](int seat) { late = late || before[seat] >= turns / rules.count(); });
                         return late;
                     });
    PlainEngine engine(rules, needsLines ? unbounded : end, progress, start ? *start : Checkpoint{});
    const auto inFrame = [&](Cell cell) {
        return cell < region.end && region.contains(region.board().pointAt(cell))
                   ? std::optional(region.board().pointAt(cell))
                   : std::nullopt;
    };
    PlayerSet gone = 0;
    for (Turn turn = 0; (wanted & ~gone) != 0 && (turn = engine.nextTurn()) <= std::min(turns, unbounded - 1);) {
        const Cell cell = engine.playTurn();
        if (cell >= end) gone |= only(static_cast<int>((turn - 1) % rules.count()));
        if (turn == turns) notes.lastPlaced = inFrame(cell);
    }
    for (int wait = rules.count();
         scene.view.turns && wait-- > 0;) {  // so that each player's next seat has the last word
        const int seat = static_cast<int>((turns + wait) % rules.count());
        notes.nextCells[rules.seats[seat].player] =
            (wanted & ~gone & only(seat)) != 0 ? inFrame(engine.nextCell(seat)) : std::nullopt;
    }
    for (Coordinate y = notes.bounds.bottom; y <= notes.bounds.top && needsLines; ++y) {
        for (Coordinate column = notes.bounds.left; column <= notes.bounds.right; ++column) {
            for (int seat = 0; seat < rules.count(); ++seat) {
                if (engine.rides(seat, region.pointAt(column, y)))
                    notes.attackers[notes.placeOf(column, y)] |= only(rules.seats[seat].player);
            }
        }
    }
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
    replay(scene, execution, notes);
    return notes;
}

}  // namespace whorl
