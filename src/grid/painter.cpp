#include "grid/painter.hpp"

#include <fmt/core.h>

#include <cstring>

#include "bits/kernels.hpp"
#include "support/machine.hpp"
#include "support/text.hpp"

namespace whorl {
namespace {

constexpr std::int64_t squareWords = wordBits * vectorWords;
constexpr std::int64_t squareRows = wordBits * vectorWords;

}  // namespace

Painter::Painter(const Region& region, Meaning meaning)
    : grid_(std::make_shared<ColourGrid::Storage>(region, meaning)),
      board_(region.board()),
      bounds_(region.bounds),
      sheafPitch_((ceilDiv(bounds_.height(), squareRows) | 1) *
                  vectorWords),  // odd, to spread the strips over the cache
      cutter_(region) {
    requireRoom(region, meaning);
    isolated_ = Words(wordsFor(std::max(bounds_.width(), bounds_.height())) + 1);
    squares_ = Words(sheafStrips / wordBits * squareWords);
    deepen(meaning.depth());
}

void Painter::requireRoom(const Region& region, Meaning meaning) {
    const std::string what =
        fmt::format("a full picture of {} x {} cells", grouped(region.bounds.width()), grouped(region.bounds.height()));
    requireMemory(bytesFor(region, meaning), what,
                  "use --fit for an overview, or --window for a part, with --tiles to explore it");
}

double Painter::bytesFor(const Region& region, Meaning meaning) {
    const int depth = Meaning::depthFor(meaning.indices + (region.fillsBounds() ? 0 : 1));
    return static_cast<double>(wordsFor(region.bounds.width()) * depth) * sizeof(Word) *
           static_cast<double>(region.bounds.height());
}

void Painter::deepen(int depth) {
    while (grid_->depth() < depth) grid_->planes.emplace_back(grid_->pitch * bounds_.height());
}

void Painter::paint(const Segment& segment) {
    cutter_.cut(segment, [&](const Strip& strip) {
        Meaning& meaning = grid_->meaning;
        if (meaning.kind == Meaning::Kind::mex) meaning.indices = std::max(meaning.indices, strip.largest() + 1);
        deepen(meaning.depth());
        paintStrip(strip);
    });
}

void Painter::paintStrip(const Strip& strip) {
    const int depth = std::min(strip.values->depth(), grid_->depth());
    const std::int64_t row = strip.start.y - bounds_.bottom;
    if (strip.step.y == 0) {
        for (int plane = 0; plane < depth; ++plane) {
            copy(strip, plane, grid_->planes[plane].data() + row * grid_->pitch,
                 board_.column(strip.start) - bounds_.left);
        }
        return;
    }
    Sheaf& sheaf = sheaves_[strip.side];
    const Coordinate x = strip.start.x - strip.step.x * strip.start.y;
    const std::int64_t index = floorMod(x - bounds_.left, sheafStrips);
    if (sheaf.firstX != x - index) flush(sheaf);
    sheaf.firstX = x - index;
    sheaf.slope = strip.step.x;
    sheaf.strips = sheaf.strips.hull({index, index + 1});
    sheaf.rows = sheaf.rows.hull({row, row + strip.positions.size()});
    while (std::ssize(sheaf.planes) < depth) sheaf.planes.emplace_back(sheafStrips * sheafPitch_);
    for (int plane = 0; plane < depth; ++plane)
        copy(strip, plane, sheaf.planes[plane].data() + index * sheafPitch_, row);
}

void Painter::copy(const Strip& strip, int plane, Word* line, std::int64_t bit) {
    kernels::isolate((*strip.values)[plane], strip.positions, isolated_.data());
    const std::int64_t from = placeOf(strip.positions.begin);
    const kernels::Shifts pass{line, bit - from, bit - from};
    kernels::spread(isolated_.data(), {from, from + strip.positions.size()}, {&pass, 1});
}

void Painter::flush(Sheaf& sheaf) {
    for (std::size_t plane = 0; plane < sheaf.planes.size(); ++plane) {
        for (std::int64_t row = sheaf.rows.begin / squareRows * squareRows; row < sheaf.rows.end; row += squareRows) {
            transposeInto(grid_->planes[plane].data(), sheaf.planes[plane].data(), sheaf, row);
        }
    }
    sheaf.strips = sheaf.rows = {};
}

/// Moves `squareRows` rows of one plane from a sheaf to the grid.
void Painter::transposeInto(Word* plane, Word* strips, const Sheaf& sheaf, std::int64_t firstRow) {
    Word* const squares = squares_.data();
    const Interval groups{wordOf(sheaf.strips.begin), wordsFor(sheaf.strips.end)};
    for (std::int64_t strip = groups.begin * wordBits; strip < groups.end * wordBits; ++strip) {
        Word* const waiting = strips + strip * sheafPitch_ + wordOf(firstRow);
        std::memcpy(squares + strip * vectorWords, waiting, vectorWords * sizeof(Word));
        std::memset(waiting, 0, vectorWords * sizeof(Word));
    }
    for (std::int64_t group = groups.begin; group < groups.end; ++group)
        kernels::transpose(squares + group * squareWords);

    const Interval rows = sheaf.rows.meet({firstRow, firstRow + squareRows});
    const std::int64_t pitch = grid_->pitch;
    const bool sheared = board_.hexagonal();
    const std::int64_t lastRow = bounds_.height() - 1;
    constexpr std::int64_t rowsAhead = 32;  // each row is a cache miss
    for (std::int64_t row = rows.begin; row < rows.end; ++row) {
        const Coordinate y = bounds_.bottom + row;
        const std::int64_t column = sheaf.firstX + (sheared ? sheaf.slope * y + board_.shear(y) : 0) - bounds_.left;
        const Word* const words = squares + placeOf(row) * vectorWords + wordOf(row - firstRow);
        Word* const line = plane + row * pitch;
        __builtin_prefetch(plane + std::min(row + rowsAhead, lastRow) * pitch + wordOf(column) + groups.begin, 1);
        for (std::int64_t group = groups.begin; group < groups.end; ++group) {
            if (sheared) {
                flipBitsAt(line, column + group * wordBits, words[group * squareWords]);
            } else {
                line[wordOf(column) + group] |= words[group * squareWords];
            }
        }
    }
}

/// The rest of the last shell, then everything beyond that shell or off the board.
void Painter::paintOutside() {
    const Region& region = grid_->region;
    const Value outside = grid_->outside();
    deepen(Meaning::depthFor(outside + 1));
    const Shell last = region.lastShell();
    for (Cell cell = region.end; cell < board_.firstCell(last + 1);) {
        const Cell size = segmentEnd(board_, cell) - cell;
        Segment rest{cell, size, Planes(grid_->depth(), size)};
        for (unsigned bits = outside; bits != 0; bits &= bits - 1)
            setBits(rest.values[std::countr_zero(bits)], {0, size});
        cutter_.cut(rest, [&](const Strip& strip) { paintStrip(strip); });
        cell += size;
    }
    const Interval columns{0, bounds_.width()};
    for (Coordinate y = bounds_.bottom; y <= bounds_.top; ++y) {
        Interval inside = board_.row(last, y).shifted(board_.shear(y) - bounds_.left).meet(columns);
        if (inside.empty()) inside = {};
        for (unsigned bits = outside; bits != 0; bits &= bits - 1) {
            Word* const line = grid_->planes[std::countr_zero(bits)].data() + (y - bounds_.bottom) * grid_->pitch;
            setBits(line, {0, inside.begin});
            setBits(line, {inside.end, columns.end});
        }
    }
}

ColourGrid Painter::finish() {
    if (!grid_->region.fillsBounds()) paintOutside();
    for (Sheaf& sheaf : sheaves_) flush(sheaf);
    return ColourGrid(grid_);
}

}  // namespace whorl
