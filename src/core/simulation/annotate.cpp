#include "core/simulation/annotate.hpp"

#include "core/engine/plain/plain_engine.hpp"
#include "core/grid/strips.hpp"
#include "core/simulation/turn_clock.hpp"

namespace whorl {
namespace {

/// Visits each piece on or within a leap of the bounds, with its turn.
template <typename Visit>
void forEachPiece(const Scene& scene, Shell margin, const Execution& execution, const Visit& visit) {
    const Board& board = scene.rules.board();
    const Window& bounds = scene.region.bounds;
    const Coordinate sideways = board.hexagonal() ? 2 * margin : margin;
    Scene wider = scene;
    wider.view.colourBy = ColourBy::owner;
    if (margin > 0)
        wider.region = Region(scene.region.kind, Frame::window({bounds.left - sideways, bounds.bottom - margin,
                                                                bounds.right + sideways, bounds.top + margin}));
    if (margin > 0 && board.straight())
        wider.region.end = std::min(wider.region.end, board.firstCell(scene.region.lastShell() + margin + 1));

    StripCutter cutter(wider.region);
    TurnClock clock(scene.rules.count());
    std::vector<std::pair<Cell, Value>> pieces;
    std::vector<Value> owners;
    play(wider, execution, [&](const Segment& segment) {
        pieces.clear();
        cutter.cut(segment, [&](const Strip& strip) {
            owners.resize(strip.positions.size());
            strip.values->read(strip.positions.begin, owners);
            for (std::int64_t i = 0; i < std::ssize(owners); ++i) {
                if (owners[i] != 0) pieces.emplace_back(board.cellAt(strip.start + i * strip.step), owners[i]);
            }
        });
        std::ranges::sort(pieces);
        std::int64_t counted = 0;
        for (const auto& [cell, owner] : pieces) {
            clock.count(segment.values, {counted, cell - segment.first});
            counted = cell - segment.first;
            visit(board.pointAt(cell), owner, clock.next(owner));
        }
        clock.count(segment.values, {counted, segment.size});
    });
}

/// What only the order of play can tell: the last piece, the next cells, and the riders' lines.
void replay(const Scene& scene, const Execution& execution, Annotations& notes) {
    const Region& region = scene.region;
    const int players = scene.rules.count();
    Progress progress(execution, "replaying");
    PlainEngine engine(scene.rules, unbounded, progress);
    const auto inFrame = [&](Cell cell) {
        return cell < region.end && region.contains(region.board().pointAt(cell))
                   ? std::optional(region.board().pointAt(cell))
                   : std::nullopt;
    };

    const PlayerSet everyone = lowBits(players);
    PlayerSet gone = 0;
    Cell last = unbounded;
    for (Turn turn = 0; gone != everyone && turn < scene.view.turns.value_or(unbounded); ++turn) {
        last = engine.playTurn();
        if (last >= region.end) gone |= only(static_cast<int>(turn % players));
    }
    if (scene.view.turns) {
        notes.lastPlaced = inFrame(last);
        for (int player = 0; player < players; ++player) notes.nextCells.push_back(inFrame(engine.nextCell(player)));
    }
    for (Coordinate y = notes.bounds.bottom; y <= notes.bounds.top && !notes.attackers.empty(); ++y) {
        for (Coordinate column = notes.bounds.left; column <= notes.bounds.right; ++column) {
            for (int player = 0; player < players; ++player) {
                if (engine.rides(player, region.pointAt(column, y)))
                    notes.attackers[notes.placeOf(column, y)] |= only(player);
            }
        }
    }
}

}  // namespace

Annotations annotate(const Scene& scene, AnnotationRequest wanted, const Execution& execution) {
    const Board& board = scene.rules.board();
    Annotations notes;
    notes.bounds = scene.region.bounds;
    if (wanted.turns) notes.turns.resize(notes.places());
    if (wanted.attackers) notes.attackers.resize(notes.places());
    if (wanted.turns || wanted.attackers) {
        notes.owners.resize(notes.places());
        const auto placeOf = [&](Point point) {
            return notes.bounds.contains(board.column(point), point.y)
                       ? std::optional(notes.placeOf(board.column(point), point.y))
                       : std::nullopt;
        };
        forEachPiece(scene, wanted.attackers ? scene.rules.reach : 0, execution,
                     [&](Point point, int owner, Turn turn) {
                         if (const std::optional<std::size_t> place = placeOf(point)) {
                             notes.owners[*place] = owner;
                             if (wanted.turns) notes.turns[*place] = turn;
                         }
                         if (!wanted.attackers) return;
                         for (const Point leap : scene.rules.seats[owner - 1].leaps) {
                             if (const std::optional<std::size_t> place = placeOf(point + leap))
                                 notes.attackers[*place] |= only(owner - 1);
                         }
                     });
    }
    const bool anyRider =
        std::ranges::any_of(scene.rules.seats, [](const Seat& player) { return !player.rides.empty(); });
    if (scene.view.turns || (wanted.attackers && anyRider)) replay(scene, execution, notes);
    return notes;
}

}  // namespace whorl
