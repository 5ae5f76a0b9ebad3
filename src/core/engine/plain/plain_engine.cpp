#include "core/engine/plain/plain_engine.hpp"

namespace whorl {
namespace {

constexpr std::int64_t workPerTick = 1 << 14;

}  // namespace

PlainEngine::Seeker::Seeker(const Rules& rules, int seat, const Opening& opening, const BlockOrder* order)
    : blockers(rules, seat),
      lines(rules.board(), rules.seats[seat].rides),
      leaps(!rules.seats[seat].leaps.empty() && rules.seats[seat].victims != 0),
      rides(!rules.seats[seat].rides.empty()),
      spiral(rules.seats[seat].spiral),
      round(opening.placed()[seat]),
      cursor(opening.first()),
      path(rules.board(), rules.seats[seat].leaps, rules.seats[seat].reach) {
    if (leaps && BlockLeaps::suits(rules.board(), rules.seats[seat]))
        blockLeaps.emplace(rules.board(), *order, rules.seats[seat].leaps, seat);
    for (const int attacker : blockers.attackers) {
        if (!rules.seats[attacker].rides.empty()) riders.push_back(attacker);
    }
}

PlainEngine::PlainEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start)
    : Engine(rules, start, end, progress),
      straight_(board().straight()),
      order_(straight_ ? nullptr : std::make_unique<BlockOrder>(board())),
      ownerPlane_(rules.count()),
      ownerDepth_(rules.ownerDepth()),
      pages_(ownerPlane_ + ownerDepth_),
      awaited_(start.outposts),
      finished_(opening().first()),
      round_(std::ranges::min(opening().placed())) {
    for (int seat = 0; seat < rules.count(); ++seat) seekers_.emplace_back(rules, seat, opening(), order_.get());
    for (const Fixture& fixture : rules.fixtures) {
        if (fixture.seat != Fixture::hole) seekers_[fixture.seat].lines.add(fixture.point);
    }
    std::ranges::sort(awaited_, std::greater(), &Outpost::turn);
}

void PlainEngine::save(Checkpoint& checkpoint) const {
    checkpoint.outposts.insert(checkpoint.outposts.end(), lineClosers_.begin(), lineClosers_.end());
}

Segment PlainEngine::finish(Cell /*first*/, std::span<Cell> counts) {
    const Cell end = segmentEnd(board(), finished_);
    const bool sprints = !rules().hasOwnSpirals();
    for (const Seeker& seeker : seekers_) {
        while (seeker.cursor < end) {
            if (!sprints || !sprint()) playRound();
        }
    }
    Segment segment{finished_, end - finished_, Planes(ownerDepth_, end - finished_)};
    for (Cell cell = finished_; cell < end; cell += wordBits - placeOf(cell)) {
        const Word* const owners = pages_.read(cell) + ownerPlane_;
        for (int plane = 0; plane < ownerDepth_; ++plane) {
            flipBitsAt(segment.values[plane], cell - finished_, owners[plane] >> placeOf(cell) & lowBits(end - cell));
        }
    }
    countPieces(segment.values, {0, segment.size}, counts);
    forget(end);
    return segment;
}

inline void PlainEngine::playRound() {
    const Cell round = round_;
    Cell next = unbounded;
    for (int seat = 0; seat < ownerPlane_; ++seat) {
        if (seekers_[seat].round == round) play(seat);
        next = std::min(next, seekers_[seat].round);
    }
    round_ = next;
}

Turn PlainEngine::nextTurn() const {
    const auto mover = std::ranges::min_element(seekers_, {}, &Seeker::round);
    return mover->round == unbounded ? unbounded : mover->round * ownerPlane_ + (mover - seekers_.begin()) + 1;
}

Cell PlainEngine::playTurn() {
    const int mover = static_cast<int>(std::ranges::min_element(seekers_, {}, &Seeker::round) - seekers_.begin());
    const Cell cell = play(mover);
    // On a spiral of its own a seat may come back to any cell of its shell.
    if (seekers_[mover].round % Pages::pageCells == 0)
        forget(straight_ ? board().firstCell(board().shellOf(slowest())) : slowest());
    return cell;
}

inline Cell PlainEngine::play(int seat) {
    Seeker& seeker = seekers_[seat];
    const Turn turn = seeker.round * ownerPlane_ + seat + 1;
    if (!awaited_.empty()) recallOutposts(turn);
    const Cell cell = seek(seat);
    if (cell == unbounded) return seeker.round = unbounded;
    ++seeker.round;
    const Word bit = Word{1} << placeOf(cell);
    occupy(seat, cell, bit);

    if (seeker.blockLeaps) {
        seeker.blockLeaps->follow(cell, pages_, slowest());
        seeker.blockLeaps->mark(bit);
    } else if (seeker.leaps) {
        markLeaps(seat, cell);
    }
    ++seeker.cursor;
    if (seeker.rides && (seeker.covered & bit) == 0)
        closeLines(seat, cell, straight_ ? seeker.path.run().pointAt(cell) : board().pointAt(cell), turn);
    return cell;
}

void PlainEngine::closeLines(int seat, Cell cell, Point point, Turn turn) {
    if (!seekers_[seat].lines.add(point)) {
        seekers_[seat].readUntil = 0;  // more is covered than it knew
        return;
    }
    lineClosers_.push_back({cell, turn, static_cast<Value>(seat + 1)});
    forEachSeat(rules().seats[seat].victims, [&](int victim) { seekers_[victim].readUntil = 0; });
}

/// Lets the checkpoint's outposts attack, as far as they were placed before now.
void PlainEngine::recallOutposts(Turn now) {
    for (; !awaited_.empty() && awaited_.back().turn < now; awaited_.pop_back()) {
        const Outpost& outpost = awaited_.back();
        const int seat = outpost.value - 1;
        if (seekers_[seat].leaps) markLeaps(seat, outpost.cell);
        closeLines(seat, outpost.cell, board().pointAt(outpost.cell), outpost.turn);
        seekers_[seat].readUntil = 0;  // its path has moved
    }
}

/// Moves the cursor to the next open cell, and returns that cell, or `unbounded` if the seat retires.
Cell PlainEngine::seek(int seat) {
    Seeker& seeker = seekers_[seat];
    if (seeker.spiral != Spiral::east) return seekOnOwnSpiral(seat);
    for (;;) {
        if (seeker.cursor >= seeker.readUntil) {
            if (seeker.cursor >= horizon().cell && mayRetire()) return unbounded;
            readLines(seat, seeker.cursor);
        }
        const Word open = ~closedAround(seeker, seeker.cursor) >> placeOf(seeker.cursor);
        if (open != 0) return seeker.cursor += std::countr_zero(open);
        seeker.cursor = seeker.readUntil;
    }
}

// The cursor is a position on the seat's own spiral, but the planes are in the board's order. So each step takes the
// cells that the rest of the cursor's leg shares with one word, and looks for the lowest open bit, or the highest if
// the leg runs backward. Every position before the cursor is closed to the seat. The result is a cell, not a position.
Cell PlainEngine::seekOnOwnSpiral(int seat) {
    Seeker& seeker = seekers_[seat];
    while (seeker.cursor < horizon().cell || !mayRetire()) {
        Leg& leg = seeker.leg;
        if (!leg.own.holds(seeker.cursor)) leg = legAt(seeker.spiral, board().shellOf(seeker.cursor), seeker.cursor);
        const Cell here = leg.cellAt(seeker.cursor);
        const Cell word = here - placeOf(here);
        const Interval cells = leg.cellsOf({seeker.cursor, leg.own.end()}).meet({word, word + wordBits});
        readLines(seat, cells.begin);
        const Word open = ~closedAround(seeker, here) & lowBits(cells.size()) << placeOf(cells.begin);
        if (open != 0) {
            const Cell cell = word + (leg.backward ? wordBits - 1 - std::countl_zero(open) : std::countr_zero(open));
            seeker.cursor += std::abs(cell - here);
            return cell;
        }
        const bool wholeRun = seeker.readUntil > word + wordBits;  // lies on a closed line
        seeker.cursor = wholeRun ? leg.own.end() : seeker.cursor + cells.size();
    }
    return unbounded;
}

Cell PlainEngine::nextCell(int seat) {
    recallOutposts(nextTurn());
    return seek(seat);
}

bool PlainEngine::rides(int seat, Point point) const { return seekers_[seat].lines.closes(point); }

/// For the cells from this one to the end of its word.
void PlainEngine::readLines(int seat, Cell cell) {
    Seeker& seeker = seekers_[seat];
    ++work_;
    if (work_ % workPerTick == 0 || (work_ & (work_ - 1)) == 0) {
        progress().tick();
        if (cell >= horizon().cell) findSpentRiders();
        if (rules().hasRiders()) checkLead(cell);
    }
    const Interval word = Interval{0, wordBits}.shifted(cell - placeOf(cell));
    seeker.readUntil = word.end;
    seeker.ridden = opening().barsAny(word) ? opening().bars(seat, word.begin) : 0;
    if (seeker.riders.empty() && !seeker.rides) return;
    if (!straight_) return readBlock(seeker, word.begin);

    seeker.path.follow(cell);
    const Point start = seeker.path.run().pointAt(cell);
    seeker.readUntil = std::min(seeker.readUntil, seeker.path.run().end());
    Word ridden = ~lowBits(seeker.readUntil - cell);
    for (const int rider : seeker.riders) {
        const RiderAttacks::Reading reading = seekers_[rider].lines.read(start, seeker.path.run().step);
        ridden |= reading.any;
        if (reading.wholeRun) seeker.readUntil = seeker.path.run().end();
    }
    seeker.ridden |= ridden << placeOf(cell);
    if (seeker.rides && ridden != allBits)
        seeker.covered = seeker.lines.read(start, seeker.path.run().step).all << placeOf(cell);
}

void PlainEngine::readBlock(Seeker& seeker, Cell first) {
    const Point entry = board().pointAt(first);
    const Point corner = entry - BlockOrder::pointOf(BlockOrder::placeAt(entry));
    const int shape = board().blockShapeAt(first);
    Word ridden = 0;
    for (const int rider : seeker.riders) ridden |= seekers_[rider].lines.readBlock(corner).any;
    seeker.ridden |= order_->byStep(shape, ridden);
    if (seeker.rides && ridden != allBits) seeker.covered = order_->byStep(shape, seeker.lines.readBlock(corner).all);
}

void PlainEngine::markLeaps(int seat, Cell cell) {
    Seeker& seeker = seekers_[seat];

    seeker.path.follow(cell);
    seeker.path.forEachTarget(cell, [&, finished = finished_](Cell target) {
        if (target >= finished) pages_.write(target)[seat] |= Word{1} << placeOf(target);
    });
}

void PlainEngine::forget(Cell end) {
    finished_ = end;
    if (!pages_.forget(end)) return;
    for (Seeker& seeker : seekers_) {
        if (seeker.blockLeaps) seeker.blockLeaps->leaveBlock();
    }
}

}  // namespace whorl
