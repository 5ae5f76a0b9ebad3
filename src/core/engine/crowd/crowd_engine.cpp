#include "core/engine/crowd/crowd_engine.hpp"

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
    CrowdEngine(const Rules& rules, Cell end, Progress& progress)
        : rules_(rules), board_(rules.board()), progress_(progress), horizon_(rules.horizon(end)) {
        for (const Seat& player : rules.seats)
            seekers_.push_back({{board_, player.leaps, player.reach}, static_cast<Mask>(player.victims)});
        makeRoom(0);
    }

    Segment next() override {
        const Cell first = finished_;
        const Cell end = segmentEnd(board_, first);
        for (const Seeker& slow : seekers_) {
            while (slow.cursor < end) playRound();
        }
        Segment segment{first, end - first, Planes(rules_.ownerDepth(), end - first)};
        segment.values.write(0, std::span(&owners_[first], end - first));
        finished_ = end;
        return segment;
    }

private:
    /// Enough that a search mostly ends in its first step, which keeps the branches predictable.
    static constexpr Cell step = sizeof(Mask) == 2 ? 32 : 64;

    struct Seeker {
        RunLeaps leaps;
        Mask victims;
        Cell cursor = 0;
    };

    void playRound() {
        for (std::size_t player = 0; player < seekers_.size(); ++player) {
            Seeker& seeker = seekers_[player];
            if (seeker.cursor >= horizon_) continue;
            const Cell cell = firstOpen(seeker.cursor, static_cast<Mask>(only(static_cast<int>(player))));
            seeker.cursor = cell + 1;
            if (cell >= roomy_) makeRoom(cell);
            Mask* const here = &closed_[cell];
            *here = static_cast<Mask>(allBits);
            owners_[cell] = player + 1;
            seeker.leaps.follow(cell);
            seeker.leaps.forEachTarget(cell,
                                       [=, victims = seeker.victims](Cell target) { here[target - cell] |= victims; });
        }
    }

    /// The masks end with open cells, so the search needs no bound.
    HWY_INLINE Cell firstOpen(Cell from, Mask player) {
        const hn::CappedTag<Mask, 64 / sizeof(Mask)> tag;
        const Cell lanes = static_cast<Cell>(hn::Lanes(tag));
        for (const Mask* masks = &closed_[from];; from += step, masks += step) {
            Word open = 0;
            for (Cell i = 0; i < step; i += lanes)
                open |= kernels::HWY_NAMESPACE::bitsOf(
                            tag, hn::Not(hn::TestBit(hn::LoadU(tag, masks + i), hn::Set(tag, player))))
                        << i;
            if (open != 0) return from + std::countr_zero(open);
        }
    }

    /// For every leap from the cell's shell and from the unfinished ones, and for a search beyond them.
    void makeRoom(Cell cell) {
        const Shell shell = board_.shellOf(cell);
        roomy_ = board_.firstCell(shell + 1);
        const Cell oldest = board_.firstCell(std::max<Shell>(board_.shellOf(finished_) - rules_.reach, 0));
        closed_.cover(oldest, board_.firstCell(shell + rules_.reach + 1) + 2 * step);
        owners_.cover(finished_, roomy_);
        progress_.tick();
    }

    const Rules& rules_;
    const Board& board_;
    Progress& progress_;
    Cell horizon_;
    std::vector<Seeker> seekers_;
    RecentCells<Mask> closed_;
    RecentCells<Value> owners_;
    Cell finished_ = 0;
    Cell roomy_ = 0;  // pieces before this cell need no more room
};

std::unique_ptr<Engine> makeCrowdEngine(const Rules& rules, Cell end, Progress& progress) {
    if (rules.count() <= 16) return std::make_unique<CrowdEngine<std::uint16_t>>(rules, end, progress);
    if (rules.count() <= 32) return std::make_unique<CrowdEngine<std::uint32_t>>(rules, end, progress);
    return std::make_unique<CrowdEngine<std::uint64_t>>(rules, end, progress);
}

}  // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

HWY_EXPORT(makeCrowdEngine);

std::unique_ptr<Engine> makeCrowdEngine(const Rules& rules, Cell end, Progress& progress) {
    return HWY_DYNAMIC_DISPATCH(makeCrowdEngine)(rules, end, progress);
}

}  // namespace whorl
#endif
