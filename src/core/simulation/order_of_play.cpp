#include "core/simulation/annotate.hpp"

#include "core/simulation/moves.hpp"

namespace whorl {
namespace {

std::optional<Point> inFrame(Cell cell, const Region& region) {
    if (cell >= region.end) return std::nullopt;
    const Point point = region.board().pointAt(cell);
    return region.contains(point) ? std::optional(point) : std::nullopt;
}

/// Visits the seats from the last to move to the next, so that each player's next seat has the last word.
void setNextCells(const Scene& scene, Annotations& notes, const std::function<Cell(int seat)>& nextCellOf) {
    for (int wait = scene.rules.count(); wait-- > 0;) {
        const int seat = static_cast<int>((*scene.view.turns + wait) % scene.rules.count());
        notes.nextCells[scene.rules.seats[seat].player] = inFrame(nextCellOf(seat), scene.region);
    }
}

/// Whether some seat is in or beside the region's shells after the view's turns.
bool anySeatAtHand(const Scene& scene, Progress& progress) {
    const Interval stretch = scene.region.stretch();
    const Cell rounds = *scene.view.turns / scene.rules.count();
    Reader reader(scene.simulation.history(), {stretch.end, stretch.end}, progress);
    if (!reader.seek(stretch.begin,
                     [&](Cell, std::span<const Cell> before) { return std::ranges::min(before) > rounds + 1; }))
        return false;
    const std::vector<Cell> first = reader.segment(1)->before;
    reader.seek(stretch.end - 1);
    const SharedSegment last = reader.segment(1);
    for (int seat = 0; seat < scene.rules.count(); ++seat) {
        if (first[seat] <= rounds + 1 && rounds <= last->before[seat] + last->size) return true;
    }
    return false;
}

bool isOpen(Cell cell, int seat, const Scene& scene, const Execution& execution) {
    const Rules& rules = scene.rules;
    const Point here = rules.board().pointAt(cell);
    const Coordinate column = rules.board().column(here);
    bool open = rules.fixturesIn({cell, cell + 1}).empty();
    forEachPiece({scene.simulation, Frame::window({column, here.y, column, here.y}), scene.view}, rules.reach,
                 execution, [&](Point point, int other, Turn) {
                     const Seat& piece = rules.seats[other];
                     open = open && point != here &&
                            !(piece.attacks(seat) && std::ranges::binary_search(piece.leaps, here - point));
                 });
    return open;
}

// The lowest cell open to a seat is the one that it takes next, unless a move before that closes a lower one.
// So the round before and the round after tell all, wherever on the board they are.
void readNearbyMoves(const Scene& scene, const Execution& execution, Annotations& notes) {
    const Rules& rules = scene.rules;
    const Turn turns = *scene.view.turns;
    Progress progress(execution, "playing");
    if (!anySeatAtHand(scene, progress)) return;
    const Turn skipped = std::max<Turn>(turns - rules.count(), 0);
    Moves moves(scene.simulation.history(), skipped, progress);
    std::vector<Cell> taken;  // from turn skipped + 1
    while (skipped + std::ssize(taken) < turns + rules.count()) taken.push_back(moves.next());
    if (turns > 0) notes.lastPlaced = inFrame(taken[turns - 1 - skipped], scene.region);
    setNextCells(scene, notes, [&](int seat) {
        const Turn own = turns + floorMod(seat - turns, rules.count()) - skipped;
        Interval passed{own < rules.count() ? 0 : taken[own - rules.count()], taken[own]};
        for (Turn move = turns - skipped; move < own; ++move) {
            std::vector<Point> leaps = rules.seats[(move + skipped) % rules.count()].leaps;
            leaps.emplace_back();
            for (const Point leap : leaps) {
                const Cell cell = rules.board().cellAt(rules.board().pointAt(taken[move]) + leap);
                if (passed.contains(cell) && isOpen(cell, seat, scene, execution)) passed.end = cell;
            }
        }
        return passed.end;
    });
}

/// From turn 1, until the view's turns are over or every seat has placed a piece beyond the frame.
void replay(const Scene& scene, bool needsLines, const Execution& execution, Annotations& notes) {
    const Rules& rules = scene.rules;
    const Region& region = scene.region;
    const Turn turns = scene.view.turns.value_or(unbounded - 1);
    const Cell end = rules.hasOwnSpirals() ? segmentEnd(rules.board(), region.end - 1) : region.end;
    Progress progress(execution, "replaying");
    // Riders' lines depend on all that the seats did outside the frame, so then nobody retires.
    PlainEngine engine(rules, needsLines ? unbounded : end, progress);
    SeatSet inside = lowBits(rules.count());
    for (Turn turn = 0; inside != 0 && (turn = engine.nextTurn()) <= turns;) {
        const Cell cell = engine.playTurn();
        if (cell >= end) inside &= ~only(static_cast<int>((turn - 1) % rules.count()));
        if (turn == turns) notes.lastPlaced = inFrame(cell, region);
    }
    if (scene.view.turns)
        setNextCells(scene, notes,
                     [&](int seat) { return (inside & only(seat)) != 0 ? engine.nextCell(seat) : unbounded; });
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

void addOrderOfPlay(const Scene& scene, const Execution& execution, Annotations& notes) {
    const Rules& rules = scene.rules;
    const bool rides = std::ranges::any_of(rules.seats, [](const Seat& seat) { return !seat.rides.empty(); });
    const bool needsLines = rides && !notes.attackers.empty();
    if (!scene.view.turns && !needsLines) return;
    if (scene.view.turns) notes.nextCells.resize(rules.players);
    if (scene.region.windowed && !rides && !rules.hasOwnSpirals()) return readNearbyMoves(scene, execution, notes);
    replay(scene, needsLines, execution, notes);
}

}  // namespace whorl
