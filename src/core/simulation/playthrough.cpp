#include "core/simulation/playthrough.hpp"

#include <algorithm>

#include <utility>
#include "core/board/region.hpp"
#include "core/simulation/turn_clock.hpp"
#include "whorl/error.hpp"

namespace whorl {

constexpr Coordinate side = squareSegmentSide;
static_assert(longestLeap <= side / 2, "the small shells before the first square segment reach nothing beyond it");

/// No square segment fits between these probes.
bool Border::reaches(Point point, Cell end) const {
    constexpr std::array<Point, 4> corners{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
    return std::ranges::any_of(corners, [&](Point corner) {
        const Point probe = point + rules_.reach * corner;
        return rules_.board().cellAt({std::max<Coordinate>(probe.x, 0), std::max<Coordinate>(probe.y, 0)}) >= end;
    });
}

void Border::add(const Segment& segment) {
    const Coordinate reach = rules_.reach;
    if (reach == 0 || segment.end() % (side * side) != 0) return;
    const Point last = rules_.board().pointAt(segment.end() - 1);
    const Point corner{last.x / side * side, last.y / side * side};
    // The square's edges and corners: the cells of each have the same squares within reach.
    const std::array<Interval, 3> thirds{{{0, reach}, {reach, side - reach}, {side - reach, side}}};
    Words near(wordsFor(segment.size));
    for (const Interval rows : thirds) {
        for (const Interval columns : thirds) {
            if (!reaches(corner + Point{columns.begin, rows.begin}, segment.end())) continue;
            for (Coordinate y = rows.begin; y < rows.end; ++y) {
                for (Coordinate x = columns.begin; x < columns.end; ++x)
                    setBit(near.data(), rules_.board().cellAt(corner + Point{x, y}) - segment.first);
            }
        }
    }
    TurnClock clock(segment.before);
    const bool timed = rules_.hasPlayers();
    std::array<Value, wordBits> values{};
    for (std::int64_t first = 0, counted = 0; first < segment.size; first += wordBits) {
        const Word wanted = near.data()[wordOf(first)];
        if (wanted == 0) continue;
        if (timed) clock.count(segment.values, {std::exchange(counted, first + wordBits), first});
        segment.values.read(first, values);
        for (int i = 0; i < wordBits; ++i) {
            if (values[i] == 0) continue;
            if ((wanted >> i & 1) != 0)
                outposts_.push_back({segment.first + first + i, timed ? clock.next(values[i]) : 0, values[i]});
            if (timed) clock.count(values[i]);
        }
    }
    if (outposts_.size() > 2 * pruned_ + side * side) before(segment.end());
}

const std::vector<Outpost>& Border::before(Cell cell) {
    std::erase_if(outposts_,
                  [&](const Outpost& outpost) { return !reaches(rules_.board().pointAt(outpost.cell), cell); });
    pruned_ = outposts_.size();
    return outposts_;
}

Playthrough::Playthrough(History& history, const Checkpoint& start, Cell end, Progress& progress)
    : history_(history),
      rules_(history.rules()),
      end_(end),
      progress_(progress),
      engine_(makeEngine(rules_, legEnd(start.cell), progress, start)),
      rim_(start.rim.begin(), start.rim.end()),
      border_(rules_, start),
      pace_(history, start.cell) {}

// Seats that drift apart keep the board between them alive. So the engine's end is only a leg ahead: a seat that gets
// that far retires, and a new engine takes over at the end. A leg is long beside the shells that are then played twice.
Cell Playthrough::legEnd(Cell first) const {
    constexpr Cell shortestLeg = 1 << 26;
    const Board& board = rules_.board();
    if (!board.straight())
        return std::min(end_,
                        board.firstCell(board.shellOf(std::max(first, squareSegmentSide * squareSegmentSide)) + 1));
    const Shell twice = (rules_.count() + 1) * rules_.reach;
    return std::min(end_, std::max(first + shortestLeg, board.firstCell(board.shellOf(first) + 8 * twice + 1)));
}

SharedSegment Playthrough::next() {
    const Cell first = position();
    if (first >= mostCells)
        throw SearchEnded("no proof gives the cells beyond 10^15, which is the most that is played");
    if (first >= nextExtension_) {
        engine_->extend(legEnd(first));
        if (first >= engine_->end()) {
            const Checkpoint here = checkpoint();
            engine_.reset();
            engine_ = makeEngine(rules_, legEnd(first), progress_, here);
        }
        engine_->expect(end_);
        nextExtension_ = first + (engine_->end() - first) / 4;
    }
    SharedSegment segment = std::make_shared<const Segment>(engine_->next());
    if (rules_.board().straight()) {
        rim_.push_back(segment);
        if (std::ssize(rim_) > rules_.reach) rim_.pop_front();
    } else {
        border_.add(*segment);
    }
    // The last is for the next question, which may well go on from here.
    const Cell ahead = end_ - position();
    const bool last = ahead >= 0 && ahead < 2 * segment->size && segmentEnd(rules_.board(), position()) > end_;
    if ((last || pace_.due(position())) && canStop() && history_.hasRoomFor(lastBytes_)) {
        Checkpoint here = checkpoint();
        lastBytes_ = here.bytes();
        pace_.kept(position(), lastBytes_);
        history_.keep(std::move(here));
    }
    return segment;
}

bool Playthrough::canStop() const {
    return rules_.board().straight() || position() % (squareSegmentSide * squareSegmentSide) == 0;
}

std::vector<Outpost> Playthrough::pioneers() const {
    Checkpoint saved;
    engine_->save(saved);
    return saved.outposts;
}

Checkpoint Playthrough::checkpoint() {
    Checkpoint here{position(), before(), {rim_.begin(), rim_.end()}, {}, {}};
    if (!rules_.board().straight()) here.outposts = border_.before(here.cell);
    engine_->save(here);
    std::erase_if(here.outposts, [&](const Outpost& outpost) { return outpost.cell >= here.cell; });
    std::ranges::sort(here.outposts, {}, &Outpost::cell);
    here.outposts.erase(std::ranges::unique(here.outposts, {}, &Outpost::cell).begin(), here.outposts.end());
    return here;
}

}  // namespace whorl
