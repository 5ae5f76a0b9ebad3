// Each cell has a mask of the seats to which it is closed. A turn searches the masks from the seat's cursor, closes the
// cell it finds to all, and adds the seat's victims to the mask of each cell that the piece attacks. Masks only gain
// bits, so no cursor ever goes back. There are always masks for a leap beyond the farthest piece, and open ones after
// those, so neither the search nor an attack checks a bound.
#include "core/engine/engine.hpp"

#include "core/bits/dispatch.hpp"
#include "core/engine/recent_cells.hpp"
#include "core/engine/run_leaps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/crowd/crowd_engine.cpp"
#include <hwy/foreach_target.h>

#include "core/bits/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <typename Mask>
class CrowdEngine final : public Engine {
public:
    CrowdEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start)
        : Engine(rules, start, end, progress), oldest_(opening().first()), roomy_(oldest_) {
        for (const Seat& seat : rules.seats) {
            seekers_.push_back({{board(), seat.leaps, seat.reach},
                                static_cast<Mask>(seat.victims),
                                opening().placed()[seekers_.size()],
                                oldest_});
        }
        makeRoom(oldest_);
    }

private:
    /// Enough that a search mostly ends in its first step, which keeps the branches predictable.
    static constexpr Cell step = sizeof(Mask) == 2 ? 32 : 64;

    struct Seeker {
        RunLeaps leaps;
        Mask victims = 0;
        Cell round = 0;  // of its next turn
        Cell cursor = 0;
    };

    Segment finish(Cell first, std::span<Cell> counts) override {
        const Cell end = segmentEnd(board(), first);
        for (const Seeker& slow : seekers_) {
            while (slow.cursor < end) playRound();
        }
        Segment segment{first, end - first, Planes(rules().ownerDepth(), end - first)};
        segment.values.write(0, std::span(&owners_[first], end - first));
        countPieces(segment.values, {0, segment.size}, counts);
        oldest_ = end;
        return segment;
    }

    void playRound() {
        const Cell round = round_;
        Cell next = unbounded;
        for (std::size_t seat = 0; seat < seekers_.size(); ++seat) {
            if (seekers_[seat].round == round) play(seekers_[seat], static_cast<int>(seat));
            next = std::min(next, seekers_[seat].round);
        }
        round_ = next;
    }

    HWY_INLINE void play(Seeker& seeker, int seat) {
        Cell cell = 0;
        while ((cell = firstOpen(seeker.cursor, static_cast<Mask>(only(seat)))) >= roomy_) makeRoom(cell);
        seeker.cursor = cell + 1;
        ++seeker.round;
        if (cell >= horizon().cell) {
            horizon().reached = true;
            seeker.round = unbounded;
        }
        Mask* const here = &closed_[cell];
        *here = static_cast<Mask>(allBits);
        owners_[cell] = seat + 1;
        seeker.leaps.follow(cell);
        seeker.leaps.forEachTarget(cell,
                                   [=, victims = seeker.victims](Cell target) { here[target - cell] |= victims; });
    }

    /// The masks end with open cells, so the search needs no bound.
    HWY_INLINE Cell firstOpen(Cell from, Mask seatBit) {
        const hn::CappedTag<Mask, 64 / sizeof(Mask)> tag;
        const Cell lanes = static_cast<Cell>(hn::Lanes(tag));
        for (const Mask* masks = &closed_[from];; from += step, masks += step) {
            Word open = 0;
            for (Cell i = 0; i < step; i += lanes)
                open |= kernels::HWY_NAMESPACE::bitsOf(
                            tag, hn::Not(hn::TestBit(hn::LoadU(tag, masks + i), hn::Set(tag, seatBit))))
                        << i;
            if (open != 0) return from + std::countr_zero(open);
        }
    }

    /// For every leap from the cell's shell and from the unfinished ones, and for a search beyond them.
    void makeRoom(Cell cell) {
        const Shell shell = board().shellOf(cell);
        const Interval fresh{roomy_, board().firstCell(shell + 1)};
        roomy_ = fresh.end;
        const Cell oldest = board().firstCell(std::max<Shell>(board().shellOf(oldest_) - rules().reach, 0));
        closed_.cover(oldest, board().firstCell(shell + rules().reach + 1) + 2 * step);
        owners_.cover(oldest_, roomy_);
        for (int seat = 0; seat < rules().count() && opening().barsAny(fresh); ++seat) {
            for (Cell first = fresh.begin; first < fresh.end; first += wordBits) {
                for (Word bars = opening().bars(seat, first); bars != 0; bars &= bars - 1)
                    closed_[first + std::countr_zero(bars)] |= static_cast<Mask>(only(seat));
            }
        }
        progress().tick();
    }

    std::vector<Seeker> seekers_;
    RecentCells<Mask> closed_;
    RecentCells<Value> owners_;
    Cell round_ = 0;
    Cell oldest_;  // the first cell that is not final
    Cell roomy_;   // pieces before this cell need no more room
};

std::unique_ptr<Engine> makeCrowdEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start) {
    if (rules.count() <= 16) return std::make_unique<CrowdEngine<std::uint16_t>>(rules, end, progress, start);
    if (rules.count() <= 32) return std::make_unique<CrowdEngine<std::uint32_t>>(rules, end, progress, start);
    return std::make_unique<CrowdEngine<std::uint64_t>>(rules, end, progress, start);
}

}  // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

std::unique_ptr<Engine> makeCrowdEngine(const Rules& rules, Cell end, Progress& progress, const Checkpoint& start) {
    return WHORL_DISPATCH(makeCrowdEngine)(rules, end, progress, start);
}

}  // namespace whorl
#endif
