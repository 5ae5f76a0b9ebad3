// A sprint plays many turns of a few seats in registers, and then puts all their pieces on the board together.
//
// Each seat holds the open cells of its cursor's word, and a table says which of them another's piece would close.
// That is exact as long as nothing else can change those words. So a sprint ends before any other seat or any outpost
// of the checkpoint has its turn, and a seat's word is cut short at the first cell where its piece would close a new
// line or leap round a corner. The engine plays such turns singly.
#include <utility>

#include "core/engine/plain/plain_engine.hpp"

namespace whorl {
namespace {

constexpr Strikes ownCells = [] {
    Strikes strikes{};
    for (std::size_t i = 0; i < strikes.size(); ++i) strikes[i] = Word{1} << i;
    return strikes;
}();

std::size_t run(Sprinters& sprinters) {
    switch (sprinters.count) {
        case 1: break;
        case 2: return sprinters.run<2>();
        case 3: return sprinters.run<3>();
        default: return sprinters.run<Sprinters::most>();
    }
    if (sprinters.strikes[0][0] != &ownCells || sprinters.rounds < wordBits) return sprinters.run<1>();
    sprinters.taken[0] = sprinters.open[0];
    sprinters.rounds = std::popcount(sprinters.open[0]);
    return 0;
}

}  // namespace

bool PlainEngine::sprint() {
    Sprinters& sprinters = sprinters_;
    if (!gather(sprinters)) return false;
    const std::size_t count = sprinters.count;
    for (std::size_t from = 0; from < count; ++from) {
        for (std::size_t to = 0; to < count; ++to) {
            sprinters.strikes[from][to] =
                &strikesOn(sprinters.seats[from], sprinters.seats[to], sprinters.scratch[from][to]);
        }
    }
    const std::size_t lastTurns = run(sprinters);
    for (std::size_t i = 0; i < count; ++i) {
        Seeker& seeker = seekers_[sprinters.seats[i]];
        const Word pieces = sprinters.taken[i];
        if (pieces == 0) continue;
        const Cell word = seeker.cursor - placeOf(seeker.cursor);
        occupy(sprinters.seats[i], word, pieces);
        if (seeker.blockLeaps) {
            seeker.blockLeaps->mark(pieces);
        } else if (seeker.leaps) {
            markAlongRun(sprinters.seats[i], word, pieces);
        }
        seeker.cursor = word + static_cast<Cell>(std::bit_width(pieces));
        seeker.round += sprinters.rounds + (i < lastTurns ? 1 : 0);
    }
    round_ = std::ranges::min_element(seekers_, {}, &Seeker::round)->round;
    return true;
}

/// Says whether all who move in the next round can sprint.
inline bool PlainEngine::gather(Sprinters& sprinters) {
    sprinters.count = 0;
    int mover = 0;
    while (seekers_[mover].round != round_) ++mover;
    Cell interrupted = awaited_.empty() ? unbounded : awaited_.back().turn / ownerPlane_;
    for (int i = mover; i < mover + ownerPlane_; ++i) {
        const int seat = i < ownerPlane_ ? i : i - ownerPlane_;
        if (seekers_[seat].round != round_ + (seat < mover ? 1 : 0)) {
            interrupted = std::min(interrupted, seekers_[seat].round);
        } else if (sprinters.count == Sprinters::most) {
            return false;
        } else {
            sprinters.seats[sprinters.count++] = seat;
        }
    }
    sprinters.rounds = interrupted - round_ - 1;
    if (sprinters.rounds <= 0 || seek(mover) == unbounded) return false;
    for (std::size_t i = 0; i < sprinters.count; ++i) {
        sprinters.open[i] = clearAhead(seekers_[sprinters.seats[i]]);
        if (sprinters.open[i] == 0) return false;
    }
    return true;
}

/// The open cells of the cursor's word, up to the first that would close a line or leap round a corner.
inline Word PlainEngine::clearAhead(Seeker& seeker) {
    if (seeker.cursor >= seeker.readUntil) return 0;
    Word plain = seeker.rides ? seeker.covered : allBits;
    if (seeker.blockLeaps) {
        seeker.blockLeaps->follow(seeker.cursor, pages_, slowest());
    } else if (seeker.leaps) {
        seeker.path.follow(seeker.cursor);
        const Interval inner = seeker.path.inner();
        plain &= inner.contains(seeker.cursor) ? lowBits(inner.end - seeker.cursor) << placeOf(seeker.cursor) : 0;
    }
    const Word open = ~closedAround(seeker, seeker.cursor) & allBits << placeOf(seeker.cursor);
    const Word special = open & ~plain;
    return open & (special - 1) & ~special;
}

/// From the attacker's word into the victim's.
inline const Strikes& PlainEngine::strikesOn(int attacker, int victim, Strikes& scratch) const {
    const Seeker& seeker = seekers_[attacker];
    const Cell from = seeker.cursor - placeOf(seeker.cursor);
    const Cell to = seekers_[victim].cursor - placeOf(seekers_[victim].cursor);
    const Strikes* strikes = from == to ? &ownCells : &noStrikes;
    if (!seeker.leaps || !rules().seats[attacker].attacks(victim)) return *strikes;
    if (seeker.blockLeaps) return seeker.blockLeaps->strikesOn(to);
    const auto add = [&](Cell landing, Cell direction) {
        if (landing <= -wordBits || landing >= 2 * wordBits) return;
        if (std::exchange(strikes, &scratch) != &scratch) scratch = from == to ? ownCells : noStrikes;
        for (Word& struck : scratch) {
            struck |= static_cast<Word>(wordOf(landing) == 0) << placeOf(landing);
            landing += direction;
        }
    };
    for (const Cell offset : seeker.path.landings().offsets) add(from + offset - to, 1);
    for (const Cell sum : seeker.path.landings().sums) add(sum - from - to, -1);
    return *strikes;
}

/// For pieces in the inner part of a run. Bit 0 is cell `word`.
void PlainEngine::markAlongRun(int seat, Cell word, Word pieces) {
    const auto markWord = [&](Cell cell, Word bits) {
        if (bits != 0 && wordOf(cell) >= wordOf(finished_)) pages_.write(cell)[seat] |= bits;
    };
    const auto mark = [&](Cell first, Word bits) {
        markWord(first, bits << placeOf(first));
        markWord(first + wordBits, bits >> 1 >> (63 - placeOf(first)));
    };
    const RunLeaps::Landings& landings = seekers_[seat].path.landings();
    for (const Cell offset : landings.offsets) mark(word + offset, pieces);
    if (landings.sums.empty()) return;
    Word mirrored = 0;
    for (; pieces != 0; pieces &= pieces - 1) mirrored |= Word{1} << (63 - std::countr_zero(pieces));
    for (const Cell sum : landings.sums) mark(sum - word - 63, mirrored);
}

}  // namespace whorl
