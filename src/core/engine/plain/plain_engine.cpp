#include "core/engine/plain/plain_engine.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::int64_t workPerTick = 1 << 14;

// Riders can drive a player so far out that the search would never end. A leader may be this many times
// as far along the path as the slowest player, plus a head start that takes some seconds to search.
constexpr Cell leadFactor = 100;
constexpr Cell headStartByWords = 50'000'000'000;
constexpr Cell headStartByCells = 200'000'000;

}  // namespace

PlainEngine::Seeker::Seeker(const Rules& rules, int player)
    : blockers(rules, player),
      lines(rules.board(), rules.seats[player].rides),
      leaps(!rules.seats[player].leaps.empty() && rules.seats[player].victims != 0),
      rides(!rules.seats[player].rides.empty()),
      path(rules.board(), rules.seats[player].leaps, rules.seats[player].reach) {
    if (leaps && BlockLeaps::suits(rules.board(), rules.seats[player]))
        blockLeaps.emplace(rules.board(), rules.seats[player].leaps, player);
    for (const int attacker : blockers.attackers) {
        if (!rules.seats[attacker].rides.empty()) riders.push_back(attacker);
    }
}

PlainEngine::PlainEngine(const Rules& rules, Cell end, Progress& progress)
    : rules_(rules),
      board_(rules.board()),
      progress_(progress),
      horizon_(rules.horizon(end)),
      straight_(board_.straight()),
      ownerPlane_(rules.count()),
      ownerDepth_(rules.ownerDepth()),
      pages_(ownerPlane_ + ownerDepth_) {
    for (int player = 0; player < rules.count(); ++player) seekers_.emplace_back(rules, player);
}

Segment PlainEngine::next() {
    const Cell end = segmentEnd(board_, finished_);
    for (const Seeker& seeker : seekers_) {
        while (seeker.cursor < end) {
            for (int player = 0; player < ownerPlane_; ++player) play(player);
        }
    }
    Segment segment{finished_, end - finished_, Planes(ownerDepth_, end - finished_)};
    for (Cell cell = finished_; cell < end; cell += wordBits - placeOf(cell)) {
        const Word* const owners = pages_.read(cell) + ownerPlane_;
        for (int plane = 0; plane < ownerDepth_; ++plane) {
            flipBitsAt(segment.values[plane], cell - finished_, owners[plane] >> placeOf(cell) & lowBits(end - cell));
        }
    }
    forget(end);
    return segment;
}

Cell PlainEngine::playTurn() {
    const Cell cell = play(mover_);
    if (++mover_ == ownerPlane_) {
        mover_ = 0;
        forget(slowest());
    }
    return cell;
}

inline Cell PlainEngine::play(int player) {
    Seeker& seeker = seekers_[player];
    const Cell cell = seek(seeker);
    if (cell >= horizon_) return cell;
    const Word bit = Word{1} << placeOf(cell);
    Word* const planes = pages_.write(cell);
    planes[player] |= bit;
    for (unsigned owner = player + 1; owner != 0; owner &= owner - 1)
        planes[ownerPlane_ + std::countr_zero(owner)] |= bit;
    seeker.cursor = cell + 1;

    if (seeker.blockLeaps) {
        seeker.blockLeaps->mark(cell, pages_, finished_);
    } else if (seeker.leaps) {
        markLeaps(player, cell);
    }
    if (seeker.rides && (seeker.covered & bit) == 0) {
        seeker.lines.add(seeker.path.run().pointAt(cell));
        for (int victim = 0; victim < ownerPlane_; ++victim) {
            if (rules_.seats[player].attacks(victim)) seekers_[victim].readUntil = 0;
        }
    }
    return cell;
}

inline Cell PlainEngine::seek(Seeker& seeker) {
    while (seeker.cursor < horizon_) {
        if (seeker.cursor >= seeker.readUntil) readLines(seeker);
        const Word* const planes = pages_.read(seeker.cursor);
        Word closed = seeker.ridden;
        for (const int attacker : seeker.blockers.attackers) closed |= planes[attacker];
        for (int plane = 0; seeker.blockers.owners && plane < ownerDepth_; ++plane)
            closed |= planes[ownerPlane_ + plane];
        const Word open = ~closed >> placeOf(seeker.cursor);
        if (open != 0) return seeker.cursor += std::countr_zero(open);
        seeker.cursor = seeker.readUntil;
    }
    return seeker.cursor;
}

Cell PlainEngine::nextCell(int player) { return seek(seekers_[player]); }

bool PlainEngine::rides(int player, Point point) const {
    return seekers_[player].rides && (seekers_[player].lines.read(point, board_.runAt(0).step).any & 1) != 0;
}

void PlainEngine::readLines(Seeker& seeker) {
    const Cell cursor = seeker.cursor;
    if (++work_ % workPerTick == 0) {
        progress_.tick();
        checkLead(cursor);
    }
    seeker.readUntil = cursor - placeOf(cursor) + wordBits;

    if (seeker.riders.empty() && !seeker.rides) return;

    seeker.path.follow(cursor);
    const Point start = seeker.path.run().pointAt(cursor);
    seeker.readUntil = std::min(seeker.readUntil, seeker.path.run().end());
    Word ridden = ~lowBits(seeker.readUntil - cursor);
    for (const int rider : seeker.riders) {
        const RiderAttacks::Reading reading = seekers_[rider].lines.read(start, seeker.path.run().step);
        ridden |= reading.any;
        if (reading.wholeRun) seeker.readUntil = seeker.path.run().end();
    }
    seeker.ridden = ridden << placeOf(cursor);
    if (seeker.rides && ridden != allBits)
        seeker.covered = seeker.lines.read(start, seeker.path.run().step).all << placeOf(cursor);
}

void PlainEngine::markLeaps(int player, Cell cell) {
    Seeker& seeker = seekers_[player];

    seeker.path.follow(cell);
    seeker.path.forEachTarget(cell, [&, finished = finished_](Cell target) {
        if (target >= finished) pages_.write(target)[player] |= Word{1} << placeOf(target);
    });
}

void PlainEngine::forget(Cell end) {
    finished_ = end;
    if (!pages_.forget(end)) return;
    for (Seeker& seeker : seekers_) {
        if (seeker.blockLeaps) seeker.blockLeaps->leaveBlock();
    }
}

void PlainEngine::checkLead(Cell cursor) const {
    if (!rules_.hasRiders()) return;
    if ((cursor - (straight_ ? headStartByWords : headStartByCells)) / leadFactor <= slowest()) return;
    throw SearchEnded(
        fmt::format("the riders have driven one player out to cell {} while another is at cell {}, which is past the "
                    "limit of the search; cells below that one can be had exactly",
                    grouped(cursor), grouped(slowest())));
}

Cell PlainEngine::slowest() const {
    Cell least = unbounded;
    for (const Seeker& seeker : seekers_) least = std::min(least, seeker.cursor);
    return least;
}

}  // namespace whorl
