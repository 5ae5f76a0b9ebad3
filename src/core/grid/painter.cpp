#include "core/grid/painter.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/bits/kernels.hpp"
#include "core/support/progress.hpp"
#include "core/support/text.hpp"

namespace whorl {
namespace {

// With a gap, so that the squares of a row do not compete for one set of the cache.
constexpr std::int64_t squareWords = (wordBits + 1) * vectorWords;
constexpr std::int64_t chunkRows = wordBits * vectorWords;
constexpr std::int64_t transposedPitch = 3 * BlockStore::rowWords;  // a sheared group drifts by half a block

}  // namespace

Painter::Painter(const Region& region, IndexScheme scheme)
    : grid_(std::make_shared<ColourGrid::Storage>(region, scheme)),
      board_(region.board()),
      bounds_(region.bounds),
      cutter_(region) {
    requireRoom(region, scheme);
    squares_ = Words(BlockStore::rowWords * squareWords);
    transposed_ = Words(blockSide * transposedPitch);
    deepen(scheme.depth());
}

void Painter::requireRoom(const Region& region, IndexScheme scheme) {
    const std::string what =
        fmt::format("a full picture of {} x {} cells", grouped(region.bounds.width()), grouped(region.bounds.height()));
    requireMemory(bytesFor(region, scheme), what, adviceForLargeFrames);
}

double Painter::bytesFor(const Region& region, IndexScheme scheme) {
    const int depth = IndexScheme::depthFor(scheme.indices + (region.fillsBounds() ? 0 : 1));
    const std::int64_t blocks = ceilDiv(region.bounds.width(), blockSide) * ceilDiv(region.bounds.height(), blockSide);
    return static_cast<double>(blocks * depth) * sizeof(BlockStore::Block);
}

void Painter::deepen(int depth) {
    while (grid_->depth() < depth)
        grid_->planes.emplace_back(grid_->blocksAcross * ceilDiv(bounds_.height(), blockSide), grid_->store.blank());
}

void Painter::paint(const Segment& segment) {
    cutter_.cut(segment, [&](const Strip& strip) {
        IndexScheme& scheme = grid_->scheme;
        if (scheme.openEnded) scheme.indices = std::max(scheme.indices, strip.largest() + 1);
        deepen(scheme.depth());
        paintStrip(strip);
    });
}

void Painter::paintStrip(const Strip& strip) {
    ParallelStrips& group = bySide_[strip.side];
    const std::int64_t line = admit(group, strip.start, strip.step, strip.positions.size());
    const std::int64_t to =
        group.horizontal ? board_.column(strip.start) - bounds_.left : strip.start.y - bounds_.bottom;
    for (int plane = 0; plane < std::min(strip.values->depth(), grid_->depth()); ++plane) {
        const kernels::Shifts pass{group.planes[plane].data() + line, to - strip.positions.begin, 0};
        kernels::spread((*strip.values)[plane], strip.positions, {&pass, 1});
    }
}

std::int64_t Painter::admit(ParallelStrips& group, Point start, Point step, std::int64_t length) {
    const bool horizontal = step.y == 0;
    const std::int64_t across = horizontal ? start.y - bounds_.bottom : start.x - step.x * start.y - bounds_.left;
    const std::int64_t along = horizontal ? board_.column(start) - bounds_.left : start.y - bounds_.bottom;
    const std::int64_t index = floorMod(across, blockSide);
    if (group.first != across - index) flush(group);
    group.horizontal = horizontal;
    group.first = across - index;
    group.slope = step.x;
    group.strips = group.strips.hull({index, index + 1});
    group.along = group.along.hull({along, along + length});
    // An odd number of vectors spreads the strips over the cache.
    group.pitch = (ceilDiv(horizontal ? bounds_.width() : bounds_.height(), chunkRows) | 1) * vectorWords;
    while (std::ssize(group.planes) < grid_->depth()) group.planes.emplace_back(blockSide * group.pitch);
    return index * group.pitch;
}

void Painter::flush(ParallelStrips& group) {
    for (int plane = 0; plane < std::ssize(group.planes) && !group.along.empty(); ++plane) {
        if (group.horizontal) {
            absorb(plane, group.first, group.along,
                   group.planes[plane].data() + group.along.begin / blockSide * BlockStore::rowWords, group.pitch);
            continue;
        }
        for (std::int64_t row = group.along.begin / chunkRows * chunkRows; row < group.along.end; row += chunkRows)
            transposeChunk(plane, group, row);
    }
    group.strips = group.along = {};
}

void Painter::transposeChunk(int plane, ParallelStrips& group, std::int64_t firstRow) {
    Word* const squares = squares_.data();
    const Interval groups{wordOf(group.strips.begin), wordsFor(group.strips.end)};
    for (std::int64_t strip = groups.begin * wordBits; strip < groups.end * wordBits; ++strip) {
        Word* const waiting = group.planes[plane].data() + strip * group.pitch + wordOf(firstRow);
        std::memcpy(squares + wordOf(strip) * squareWords + placeOf(strip) * vectorWords, waiting,
                    vectorWords * sizeof(Word));
        std::memset(waiting, 0, vectorWords * sizeof(Word));
    }
    for (std::int64_t word = groups.begin; word < groups.end; ++word) kernels::transpose(squares + word * squareWords);

    const bool sheared = group.slope != 0 || !board_.shape().formsColumns();
    const auto columnAt = [&, first = group.first, slope = group.slope, bottom = bounds_.bottom](std::int64_t row) {
        return first + (sheared ? slope * (bottom + row) + board_.shear(bottom + row) : 0);
    };
    for (std::int64_t blockRow = firstRow; blockRow < firstRow + chunkRows; blockRow += blockSide) {
        const Interval rows = group.along.meet({blockRow, blockRow + blockSide});
        if (rows.empty()) continue;
        const Interval firsts = Interval::between(columnAt(rows.begin), columnAt(rows.end - 1));
        const Interval columns = Interval{firsts.begin, firsts.end - 1 + blockSide}.meet({0, bounds_.width()});
        for (std::int64_t row = rows.begin; row < rows.end; ++row) {
            const Word* const words = squares + placeOf(row) * vectorWords + wordOf(row - firstRow);
            Word* const line = transposed_.data() + (row - blockRow) * transposedPitch;
            for (std::int64_t word = groups.begin; word < groups.end; ++word) {
                if (sheared) {
                    flipBitsAt(line, columnAt(row) - columns.begin / blockSide * blockSide + word * wordBits,
                               words[word * squareWords]);
                } else {
                    line[word] = words[word * squareWords];
                }
            }
        }
        absorb(plane, blockRow, columns, transposed_.data(), transposedPitch);
    }
}

/// The rows start with the block that holds the first of the columns.
void Painter::absorb(int plane, std::int64_t firstRow, Interval columns, Word* rows, std::int64_t pitch) {
    for (std::int64_t block = columns.begin / blockSide; block * blockSide < columns.end;
         ++block, rows += BlockStore::rowWords) {
        grid_->store.absorb(grid_->planes[plane][firstRow / blockSide * grid_->blocksAcross + block], rows, pitch);
    }
}

/// The rest of the last shell, then everything beyond that shell or off the board.
void Painter::paintOutside() {
    const Region& region = grid_->region;
    const Value outside = grid_->outside();
    deepen(IndexScheme::depthFor(outside + 1));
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
        if (inside.size() == columns.size()) continue;
        ParallelStrips& group = bySide_.back();
        const std::int64_t offset = admit(group, region.pointAt(bounds_.left, y), {1, 0}, columns.size());
        for (unsigned bits = outside; bits != 0; bits &= bits - 1) {
            Word* const line = group.planes[std::countr_zero(bits)].data() + offset;
            setBits(line, {0, inside.begin});
            setBits(line, {inside.end, columns.end});
        }
    }
}

ColourGrid Painter::finish() {
    if (!grid_->region.fillsBounds()) paintOutside();
    for (ParallelStrips& group : bySide_) flush(group);
    return ColourGrid(grid_);
}

}  // namespace whorl
