#include "engine/word/placer.hpp"

#include <algorithm>

namespace whorl {

Placer::Placer(const Rules& rules, int player, LiveShells& shells, std::int64_t longestStretch)
    : board_(rules.board()),
      normals_(board_.normals()),
      shells_(shells),
      player_(player),
      leaps_(normals_.size()),
      batch_(wordsFor(longestStretch) + 1),
      mirrored_(batch_.size()) {
    for (std::size_t side = 0; side < normals_.size() && rules.players[player].victims != 0; ++side) {
        leaps_[side] = rules.players[player].leaps;
        leaps_[side].emplace_back();
        std::ranges::stable_sort(leaps_[side], {}, [&](Point leap) { return dot(normals_[side], leap); });
    }
}

void Placer::takeAim(LiveShell& shell, const Run& run) {
    aimedFrom_ = run.first;
    inner_ = {run.first, run.end()};
    const std::vector<Point>& leaps = leaps_[run.side];
    const Point normal = normals_[run.side];
    aims_.resize(leaps.size());
    Aim row;  // what the leaps that land in one shell have in common
    Point measure;
    for (std::size_t i = 0; i < leaps.size(); ++i) {
        const Shell landing = shell.number + dot(normal, leaps[i]);
        if (i == 0 || dot(normal, leaps[i]) != dot(normal, leaps[i - 1])) {
            // A finished shell needs no marks, but leaps past the ends of its run may land in one that does.
            LiveShell* const live = landing < shells_.oldest() ? nullptr : &shells_[landing];
            const Run target = landing <= 0      ? Run{}
                               : live == nullptr ? board_.run(landing, run.side)
                                                 : live->runs[run.side];
            measure = measureAlong(target.step);
            row.first = live == nullptr ? 0 : live->first();
            row.line = live == nullptr ? nullptr : live->attacks[player_].data();
            row.sense = target.step == run.step ? 1 : -1;
            row.shift = target.project(run.start) - row.first - row.sense * run.first;
            row.bits = Interval{target.first, target.end()}.shifted(-row.first);
        }
        Aim& aim = aims_[i];
        aim = row;
        aim.leap = leaps[i];
        aim.shift += dot(measure, leaps[i]);
        const Interval onSide = aim.bits.shifted(-aim.shift);
        inner_ = inner_.meet(aim.sense > 0 ? onSide : Interval{1 - onSide.end, 1 - onSide.begin});
    }
}

inline void Placer::attackFrom(const Run& run, Cell cell, Cell passed) {
    for (const Aim& aim : aims_) {
        const std::int64_t bit = aim.shift + aim.sense * cell;
        if (!aim.bits.contains(bit)) {
            shells_.markAttacked(player_, run.pointAt(cell) + aim.leap);
        } else if (aim.first + bit >= passed) {
            setBit(aim.line, bit);
        }
    }
}

void Placer::placeOne(LiveShell& shell, const Run& run, Cell cell, Cell passed) {
    if (aimedFrom_ != run.first) takeAim(shell, run);
    shell.owners.values.put(cell - shell.first(), player_ + 1);
    attackFrom(run, cell, passed);
}

void Placer::placeAll(LiveShell& shell, const Run& run, const Word* pieces, Cell origin, Interval cells, Cell passed) {
    if (aimedFrom_ != run.first) takeAim(shell, run);
    const Cell skipped = wordOf(cells.begin - origin) * wordBits;
    Word* const batch = batch_.data();
    kernels::isolate(pieces, cells.shifted(-origin), batch);
    origin += skipped;
    const Interval bits = cells.shifted(-origin);

    passes_.clear();
    for (unsigned rest = player_ + 1; rest != 0; rest &= rest - 1) {
        passes_.push_back(
            {shell.owners.values[std::countr_zero(rest)], origin - shell.first(), origin - shell.first()});
    }
    kernels::spread(batch, bits, passes_);

    const Interval inner =
        inner_.meet(cells).empty() ? Interval{bits.end, bits.end} : inner_.meet(cells).shifted(-origin);
    for (const Interval corner : {Interval{bits.begin, inner.begin}, Interval{inner.end, bits.end}}) {
        forEachBit(batch, corner, [&](std::int64_t bit) {
            attackFrom(run, origin + bit, passed);
            clearBit(batch, bit);
        });
    }
    if (!inner.empty()) spreadAttacks(origin, inner, passed);
}

void Placer::spreadAttacks(Cell origin, Interval bits, Cell passed) {
    const std::int64_t words = wordsFor(bits.end);
    const std::int64_t top = words * wordBits - 1;
    passes_.clear();
    mirroredPasses_.clear();
    for (const Aim& aim : aims_) {
        const std::int64_t shift = aim.shift + aim.sense * origin;
        if (aim.first + shift + (aim.sense > 0 ? bits.end - 1 : -bits.begin) < passed) continue;
        std::vector<kernels::Shifts>& passes = aim.sense > 0 ? passes_ : mirroredPasses_;
        const std::int64_t by = aim.sense > 0 ? shift : shift - top;
        if (!passes.empty() && passes.back().line == aim.line && passes.back().low == passes.back().high) {
            passes.back() = {aim.line, std::min(by, passes.back().low), std::max(by, passes.back().low)};
        } else {
            passes.push_back({aim.line, by, by});
        }
    }
    kernels::spread(batch_.data(), bits, passes_);
    if (mirroredPasses_.empty()) return;
    kernels::reverse(batch_.data(), words, mirrored_.data());
    kernels::spread(mirrored_.data(), {top + 1 - bits.end, top + 1 - bits.begin}, mirroredPasses_);
}

}  // namespace whorl
