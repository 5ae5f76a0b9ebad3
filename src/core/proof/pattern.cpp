#include "core/proof/pattern.hpp"

#include <array>
#include <numeric>
#include <utility>

#include "core/bits/kernels.hpp"
#include "core/bits/planes.hpp"
#include "core/game/rules.hpp"

namespace whorl {
namespace {

/// For positions that still hold 0.
void copyBits(const Word* source, Cell from, Word* line, Interval bits) {
    for (Cell done = 0; done < bits.size(); done += wordBits)
        flipBitsAt(line, bits.begin + done, bitsAt(source, from + done) & lowBits(bits.size() - done));
}

/// Fills bits that still hold 0 with a block, over and over, from a phase. The block must run on for a word.
void repeatBits(const Word* source, Interval block, Cell phase, Word* line, Interval bits) {
    const Cell width = block.size();
    const Cell head = std::min(bits.size(), floorMod(-bits.begin, wordBits));
    copyBits(source, block.begin + phase, line, {bits.begin, bits.begin + head});
    Word* const words = line + wordOf(bits.begin + head);
    const Cell count = wordOf(bits.size() - head);
    const Cell cycle = std::min(count, width / std::gcd(width, wordBits));
    const Cell stride = wordBits % width;
    for (Cell i = 0, at = (phase + head) % width; i < cycle; ++i, at += stride - (at + stride >= width ? width : 0))
        words[i] = bitsAt(source, block.begin + at);
    for (Cell done = cycle; done < count; done *= 2) std::copy_n(words, std::min(done, count - done), words + done);
    const Cell filled = head + count * wordBits;
    copyBits(source, block.begin + (phase + filled) % width, line, {bits.begin + filled, bits.end});
}

}  // namespace

Pattern::Pattern(const Board& board, Outline outline, std::span<const Segment> shells)
    : board_(&board),
      outline_(std::move(outline)),
      base_(board.shellOf(shells.front().first)),
      values_(shells.front().before.size() + 1),
      phases_(outline_.period),
      gain_(values_ - 1) {
    for (Shell i = 0; i < outline_.period; ++i) phases_[i].stretches = stretchesOf(base_ + i);
    store(shells);
    countPhases(shells.front().before);
}

std::vector<Pattern::Stretch> Pattern::stretchesOf(Shell shell) const {
    std::vector<Stretch> stretches;
    const auto add = [&](const Side& side, Interval places, Point firstDrift, Point lastDrift, Cell width) {
        if (places.empty()) return;
        const Coordinate way = side.row(shell).way;
        stretches.push_back({.start = side.pointAt(shell, way > 0 ? places.begin : places.end - 1),
                             .drift = way > 0 ? firstDrift : lastDrift,
                             .step = way * side.along,
                             .length = places.size(),
                             .growth = side.placeOf(lastDrift - firstDrift),
                             .width = width,
                             .perBlock = std::vector<Cell>(values_)});
    };
    for (std::size_t i = 0; i < outline_.bands.size(); ++i) {
        const Band& band = outline_.bands[i];
        for (const Side& side : outline_.sidesOf(i)) {
            const Interval places = outline_.placesAt(side, shell, band, band.across).meet(side.row(shell).places);
            add(side, places, band.step, band.step, places.size());
        }
        if (i == outline_.wedges.size()) break;
        const Wedge& wedge = outline_.wedges[i];
        add(wedge.side, outline_.placesOf(i, shell), band.step, outline_.bandAfter(i).step, wedge.width);
    }
    std::ranges::sort(stretches, {}, [&](const Stretch& stretch) { return board_->cellAt(stretch.start); });
    return stretches;
}

void Pattern::store(std::span<const Segment> shells) {
    Cell size = 0;
    for (Phase& phase : phases_) {
        for (Stretch& stretch : phase.stretches) stretch.stored = std::exchange(size, size + stretch.width + wordBits);
    }
    store_ = Planes(shells.front().values.depth(), size);
    for (std::size_t i = 0; i < phases_.size(); ++i) {
        Cell from = 0;
        for (Stretch& stretch : phases_[i].stretches) {
            const Cell end = stretch.stored + stretch.width + (stretch.growth > 0 ? wordBits : 0);
            for (int plane = 0; plane < store_.depth(); ++plane) {
                for (Cell to = stretch.stored; to < end; to += stretch.width)
                    copyBits(shells[i].values[plane], from, store_[plane], {to, std::min(to + stretch.width, end)});
            }
            kernels::tally(store_, {stretch.stored, stretch.stored + stretch.width}, stretch.perBlock);
            from += stretch.length;
        }
    }
}

void Pattern::countPhases(std::vector<Cell> before) {
    const std::vector<Cell> atBase = before;
    for (Phase& phase : phases_) {
        phase.before = before;
        phase.nextPeriod = gain_;
        std::vector<Cell> counts(values_);
        for (const Stretch& stretch : phase.stretches) {
            tally(stretch, stretch.length, 1, counts);
            for (int seat = 0; seat < seats(); ++seat)
                gain_[seat] += stretch.growth / stretch.width * stretch.perBlock[seat + 1];
        }
        for (int seat = 0; seat < seats(); ++seat) before[seat] += counts[seat + 1];
    }
    for (Phase& phase : phases_) {
        for (int seat = 0; seat < seats(); ++seat) phase.nextPeriod[seat] += before[seat] - atBase[seat];
    }
}

void Pattern::tally(const Stretch& stretch, Cell cells, Cell times, std::span<Cell> counts) const {
    const Cell blocks = cells / stretch.width;
    for (std::size_t value = 0; value < values_; ++value) counts[value] += times * blocks * stretch.perBlock[value];
    const Cell rest = cells - blocks * stretch.width;
    if (rest == 0) return;
    std::array<Cell, mostSeats + 1> part;  // NOLINT(cppcoreguidelines-pro-type-member-init): only its start is used
    std::fill_n(part.begin(), values_, 0);
    kernels::tally(store_, {stretch.stored, stretch.stored + rest}, std::span(part).first(values_));
    for (std::size_t value = 0; value < values_; ++value) counts[value] += times * part[value];
}

Shell Pattern::firstShell() const {
    Shell first = 1;
    for (Shell i = 0; i < outline_.period; ++i) {
        for (const Stretch& stretch : phases_[i].stretches) {
            if (stretch.growth > 0)
                first = std::max(first, base_ + i - (stretch.length / stretch.growth + 1) * outline_.period + 1);
        }
    }
    return first;
}

std::vector<Cell> Pattern::before(Cell cell) const {
    const Shell shell = board_->shellOf(cell);
    return before(shell, cell - board_->firstCell(shell));
}

std::vector<Cell> Pattern::before(Shell shell, Cell cells) const {
    const Shell periods = floorDiv(shell - base_, outline_.period);
    const Phase& phase = phases_[shell - base_ - periods * outline_.period];
    std::vector<Cell> counts(values_);
    for (const Stretch& stretch : phase.stretches) {
        if (cells == 0) break;
        const Cell taken = std::min(cells, stretch.length + periods * stretch.growth);
        tally(stretch, taken, 1, counts);
        cells -= taken;
    }
    counts.erase(counts.begin());
    for (int seat = 0; seat < seats(); ++seat)
        counts[seat] +=
            phase.before[seat] + periods * phase.nextPeriod[seat] + periods * (periods - 1) / 2 * gain_[seat];
    return counts;
}

Segment Pattern::segment(Interval cells) const {
    const Shell shell = board_->shellOf(cells.begin);
    const Shell periods = floorDiv(shell - base_, outline_.period);
    Cell first = board_->firstCell(shell);
    Segment result{cells.begin, cells.size(), Planes(store_.depth(), cells.size()), before(shell, cells.begin - first)};
    for (const Stretch& stretch : phases_[shell - base_ - periods * outline_.period].stretches) {
        const Cell end = first + stretch.length + periods * stretch.growth;
        const Interval part = cells.meet({first, end});
        for (int plane = 0; plane < store_.depth() && !part.empty(); ++plane) {
            repeatBits(store_[plane], {stretch.stored, stretch.stored + stretch.width},
                       (part.begin - first) % stretch.width, result.values[plane], part.shifted(-cells.begin));
        }
        first = end;
    }
    return result;
}

bool Pattern::gives(const Segment& played) const {
    const Segment own = segment({played.first, played.end()});
    return own.before == played.before && agreement(own.values, 0, played.values, 0, 1, own.size) == own.size;
}

void Pattern::append(const Side& side, Shell shell, Interval places, std::vector<Value>& values) const {
    const Row row = side.row(shell);
    places = places.meet(row.places);
    if (places.empty()) return;
    values.resize(values.size() + places.size());
    const std::span<Value> added = std::span(values).last(places.size());
    segment(row.cellsAt(places)).values.read(0, added);
    if (row.way < 0) std::ranges::reverse(added);
}

std::vector<Value> Pattern::bandRow(std::size_t band, Shell shell) const {
    const Band& strip = outline_.bands[band];
    std::vector<Value> values;
    for (const Side& side : outline_.sidesOf(band))
        append(side, shell, outline_.placesAt(side, shell, strip, strip.across), values);
    return values;
}

std::vector<Value> Pattern::wedgeRow(std::size_t wedge, Shell shell) const {
    const Coordinate first = outline_.placesOf(wedge, shell).begin;
    std::vector<Value> values;
    append(outline_.wedges[wedge].side, shell, {first, first + outline_.wedges[wedge].width}, values);
    return values;
}

}  // namespace whorl
