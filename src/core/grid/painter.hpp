#pragma once

#include <array>

#include "core/grid/storage.hpp"
#include "core/grid/strips.hpp"

namespace whorl {

/// Fills a colour grid from finished segments.
///
/// The strips of one side are collected until they are as many as a block is wide. Horizontal ones then are the
/// rows of blocks. Any other has one bit for each of many rows, so those are first transposed as squares.
class Painter {
public:
    /// Throws if the grid might not fit in memory.
    Painter(const Region& region, IndexScheme scheme);

    void paint(const Segment& segment);
    ColourGrid finish();

    static void requireRoom(const Region& region, IndexScheme scheme);
    /// If no two blocks are alike.
    static double bytesFor(const Region& region, IndexScheme scheme);

private:
    /// Parallel strips that wait to be stored, relative to the grid's corner. Strip i is row `first + i`
    /// if they are horizontal, and otherwise has x = first + i + slope * y.
    struct ParallelStrips {
        std::vector<Words> planes;
        std::int64_t pitch = 0;
        bool horizontal = false;
        std::int64_t first = 0;
        Coordinate slope = 0;
        Interval strips;
        Interval along;
    };

    void paintStrip(const Strip& strip);
    /// Makes room for a strip, and returns the offset of its line in each plane of the group.
    std::int64_t admit(ParallelStrips& group, Point start, Point step, std::int64_t length);
    void flush(ParallelStrips& group);
    void transposeChunk(int plane, ParallelStrips& group, std::int64_t firstRow);
    void absorb(int plane, std::int64_t firstRow, Interval columns, Word* rows, std::int64_t pitch);
    void paintOutside();
    void deepen(int depth);

    std::shared_ptr<ColourGrid::Storage> grid_;
    const Board& board_;
    Window bounds_;
    StripCutter cutter_;
    std::array<ParallelStrips, Board::mostSides + 1> bySide_;  // by side, and one for what is outside
    Words squares_;
    Words transposed_;
};

}  // namespace whorl
