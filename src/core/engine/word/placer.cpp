// A run has an inner part, from which every leap lands on the same side of some shell, and a few cells at each end
// from which it may not. The inner part is swept: the line of pieces, or its mirror image for a run that goes the other
// way, is shifted and added to each line that it attacks. The ends go piece by piece, through the stencil's table, or
// through the board's geometry where there is no table.
//
// Bits are only ever set, so the order does not matter. Attacks on cells that every victim has passed may be left out,
// because nobody will read them.
#include "core/engine/word/placer.hpp"

namespace whorl {

Placer::Placer(const Rules& rules, int seat, LiveShells& shells, std::int64_t longestStretch)
    : board_(rules.board()),
      shells_(shells),
      seat_(seat),
      victims_(rules.seats[seat].victims),
      reach_(rules.seats[seat].reach),
      mirrored_(wordsFor(longestStretch) + 1) {
    if (rules.seats[seat].victims != 0) {
        leaps_ = rules.seats[seat].leaps;
        leaps_.emplace_back();
    }
    passes_.resize(rules.ownerDepth() + leaps_.size());
}

inline const Stencil* Placer::stencilFor(Shell shell, const Run& run) {
    if (shell <= 2 * reach_ + 1) return nullptr;
    const Shell phase = shell & (Stencil::period - 1);
    std::optional<Stencil>& stencil = stencils_[run.side * Stencil::period + phase];
    if (!stencil) stencil.emplace(board_, leaps_, reach_, run.side, phase);
    return stencil->head + stencil->tail <= run.length ? &*stencil : nullptr;
}

void Placer::attackByGeometry(Point from) {
    for (const Point leap : leaps_) {
        const Cell target = board_.cellAt(from + leap);
        if (target == offBoard) continue;
        const Shell shell = board_.shellAt(from + leap);
        if (Word* const line = shells_.attacks(seat_, shell)->data()) setBit(line, target - shells_[shell].first());
    }
}

inline void Placer::attackByTable(Shell from, std::span<const Stencil::Landing> landings) {
    Words* const lines = shells_.attacks(seat_, from);
    for (const Stencil::Landing landing : landings) {
        // A branch on whether the line is still kept would be unpredictable.
        Word* const line = lines[landing.outward].data();
        const std::size_t kept = line != nullptr ? 1 : 0;
        const std::array<Word*, 2> either{&nowhere_, line};
        setBit(either[kept], landing.bitFrom(from) * static_cast<std::int64_t>(kept));
    }
}

/// Returns the new count. What every victim has passed gets no pass.
inline std::size_t Placer::addPasses(std::size_t count, Shell shell, std::span<const Stencil::Sweep> sweeps,
                                     std::int64_t shift, std::int64_t end) {
    const std::int64_t passed = shells_.passedBy(victims_);
    Words* const lines = shells_.attacks(seat_, shell);
    for (const Stencil::Sweep& sweep : sweeps) {
        Word* const line = lines[sweep.lower.outward].data();
        const std::int64_t by = sweep.lower.bitFrom(shell) + shift;
        passes_[count] = {line, by, sweep.gap};
        count += line != nullptr && bitAddress(shell + sweep.lower.outward, end + by + sweep.gap) > passed ? 1 : 0;
    }
    return count;
}

inline void Placer::sweep(LiveShell& shell, const Run& run, const Stencil& stencil, const Word* pieces, Cell skipped,
                          Interval bits) {
    std::size_t count = 0;
    for (unsigned rest = seat_ + 1; rest != 0; rest &= rest - 1)
        passes_[count++] = {shell.owners.values[std::countr_zero(rest)], run.first + skipped - shell.first(), 0};
    kernels::spread(pieces, bits,
                    std::span(passes_).first(addPasses(count, shell.number, stencil.along, skipped, bits.end)));
    if (stencil.against.empty()) return;

    const Interval words{wordOf(bits.begin), wordsFor(bits.end)};
    const std::int64_t top = words.end * wordBits;
    kernels::reverse(pieces + words.begin, words.size(), mirrored_.data());
    count = addPasses(0, shell.number, stencil.against, 1 - top - skipped, top - bits.begin);
    kernels::spread(mirrored_.data(), {top - bits.end, top - bits.begin}, std::span(passes_).first(count));
}

void Placer::place(LiveShell& shell, const Run& run, const Word* pieces, Cell origin, Interval cells) {
    const Stencil* const stencil = stencilFor(shell.number, run);
    const Interval inner = stencil == nullptr ? Interval{run.end(), run.end()}
                                              : Interval{run.first + stencil->head, run.end() - stencil->tail};
    if (const Interval swept = cells.meet(inner); stencil != nullptr && !swept.empty())
        sweep(shell, run, *stencil, pieces, origin - run.first, swept.shifted(-origin));

    const auto placeSingly = [&](std::int64_t bit) {
        const Cell cell = origin + bit;
        shell.owners.values.put(cell - shell.first(), seat_ + 1);
        if (stencil == nullptr || stencil->corners.empty()) return attackByGeometry(run.pointAt(cell));
        const std::size_t row = cell - run.first - (cell < inner.begin ? 0 : inner.size());
        attackByTable(shell.number, std::span(stencil->corners).subspan(row * leaps_.size(), leaps_.size()));
    };
    for (const Interval corner : {Interval{run.first, inner.begin}, Interval{inner.end, run.end()}})
        forEachBit(pieces, cells.meet(corner).shifted(-origin), placeSingly);
}

}  // namespace whorl
