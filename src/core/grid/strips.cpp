#include "core/grid/strips.hpp"

#include "core/bits/kernels.hpp"

namespace whorl {

int Strip::largest() const {
    Value most = 0;
    for (std::int64_t word = wordOf(positions.begin); word * wordBits < positions.end; ++word) {
        Word candidates = allBits;
        Value value = 0;
        for (int plane = values->depth() - 1; plane >= 0; --plane) {
            const Word ones = candidates & wordWithin((*values)[plane], word, positions);
            if (ones == 0) continue;
            candidates = ones;
            value |= 1U << plane;
        }
        most = std::max(most, value);
    }
    return most;
}

Strip Strip::within(const Board& board, const Window& bounds) const {
    const Strip rows = part(where([](Point point) { return point.y; }, {bounds.bottom, bounds.top + 1}));
    return rows.part(rows.where([&](Point point) { return board.column(point); }, {bounds.left, bounds.right + 1}));
}

std::vector<Strip> runsWithin(const Board& board, Interval cells, const Window& bounds) {
    std::vector<Strip> strips;
    for (Run run; !cells.empty(); cells.begin = run.end()) {
        run = board.runAt(cells.begin);
        const Strip strip =
            Strip{nullptr, cells.meet({run.first, run.end()}), run.pointAt(cells.begin), run.step, run.side}.within(
                board, bounds);
        if (!strip.positions.empty()) strips.push_back(strip);
    }
    return strips;
}

StripCutter::StripCutter(const Region& region, Heading heading)
    : board_(region.board()),
      bounds_(region.bounds),
      heading_(heading),
      order_(board_.straight() ? nullptr : std::make_shared<BlockOrder>(board_)) {}

void StripCutter::cut(const Segment& segment, const Visit& visit) {
    if (!board_.straight()) {
        for (Cell cell = segment.first; cell < segment.end();) {
            const Cell size = squareBlockAt(cell, segment.end() - cell);
            cutSquare(segment, cell, size, visit);
            cell += size;
        }
        return;
    }
    const Shell shell = board_.shellOf(segment.first);
    for (int side = 0; side < (shell == 0 ? 1 : board_.sides()); ++side) {
        const Run run = shell == 0 ? board_.runAt(0) : board_.run(shell, side);
        const Interval cells = Interval{run.first, run.end()}.meet({segment.first, segment.end()});
        const Strip strip =
            Strip{&segment.values, cells.shifted(-segment.first), run.pointAt(cells.begin), run.step, side}.within(
                board_, bounds_);
        if (strip.positions.empty()) continue;
        visit(heading_ == Heading::any || dot(measureAlong(run.step), {1, 1}) > 0 ? strip : reversed(strip));
    }
}

void StripCutter::cutSquare(const Segment& segment, Cell first, Cell size, const Visit& visit) {
    const Coordinate side = Coordinate{1} << std::countr_zero(static_cast<std::uint64_t>(size)) / 2;
    const Point entry = board_.pointAt(first);
    const Point corner{entry.x / side * side, entry.y / side * side};
    if (corner.x > bounds_.right || corner.y > bounds_.top || corner.x + side <= bounds_.left ||
        corner.y + side <= bounds_.bottom)
        return;

    Planes rows(segment.values.depth(), size);
    for (Cell cell = first; size < wordBits && cell < first + size; ++cell)
        rows.put(dot(board_.pointAt(cell) - corner, {1, side}), segment.values.at(cell - segment.first));
    for (Cell block = first; block + wordBits <= first + size; block += wordBits) {
        const Point place = board_.pointAt(block) - corner;
        const int shape = board_.blockShapeAt(block);
        // Each row of a block is a byte.
        const std::int64_t lowest = place.y / 8 * side + place.x / 8;
        for (int plane = 0; plane < rows.depth(); ++plane) {
            const Word bits = order_->byPlace(shape, bitsAt(segment.values[plane], block - segment.first));
            std::uint8_t* const bytes = reinterpret_cast<std::uint8_t*>(rows[plane]) + lowest;
            for (std::int64_t y = 0; y < 8; ++y) bytes[y * (side / 8)] = static_cast<std::uint8_t>(bits >> 8 * y);
        }
    }
    for (Coordinate y = 0; y < side; ++y) {
        const Strip strip =
            Strip{&rows, {y * side, (y + 1) * side}, corner + Point{0, y}, {1, 0}, 0}.within(board_, bounds_);
        if (!strip.positions.empty()) visit(strip);
    }
}

Strip StripCutter::reversed(const Strip& strip) {
    const std::int64_t firstWord = wordOf(strip.positions.begin);
    const std::int64_t words = wordsFor(strip.positions.end) - firstWord;
    const std::int64_t length = (words + Words::margin) * wordBits;
    if (scratch_.depth() != strip.values->depth() || scratchLength_ < length) {
        scratchLength_ = 2 * length;
        scratch_ = Planes(strip.values->depth(), scratchLength_);
    }
    for (int plane = 0; plane < scratch_.depth(); ++plane)
        kernels::reverse((*strip.values)[plane] + firstWord, words, scratch_[plane]);
    const std::int64_t top = (firstWord + words) * wordBits;
    return {&scratch_,
            {top - strip.positions.end, top - strip.positions.begin},
            strip.pointAt(strip.positions.end - 1),
            -1 * strip.step,
            strip.side};
}

}  // namespace whorl
