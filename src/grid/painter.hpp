#pragma once

#include <array>

#include "grid/storage.hpp"
#include "grid/strips.hpp"

namespace whorl {

/// Fills a colour grid from finished segments.
///
/// A horizontal strip is a shifted copy into one row. Any other has one bit for each of many rows, so such strips
/// are collected side by side until there are enough to transpose them as squares and write whole words.
class Painter {
public:
    /// Throws if the grid would not fit in memory.
    Painter(const Region& region, Meaning meaning);

    void paint(const Segment& segment);
    ColourGrid finish();

    static void requireRoom(const Region& region, Meaning meaning);
    static double bytesFor(const Region& region, Meaning meaning);

private:
    /// Four words of each row at once: half a cache line.
    static constexpr std::int64_t sheafStrips = 4 * wordBits;

    /// Parallel strips that wait to be transposed. Strip i has x = firstX + i + slope * y.
    struct Sheaf {
        std::vector<Words> planes;
        Coordinate firstX = 0;
        Coordinate slope = 0;
        Interval strips;
        Interval rows;
    };

    void paintStrip(const Strip& strip);
    void copy(const Strip& strip, int plane, Word* line, std::int64_t bit);
    void flush(Sheaf& sheaf);
    void transposeInto(Word* plane, Word* strips, const Sheaf& sheaf, std::int64_t firstRow);
    void paintOutside();
    void deepen(int depth);

    std::shared_ptr<ColourGrid::Storage> grid_;
    const Board& board_;
    Window bounds_;
    std::int64_t sheafPitch_;
    StripCutter cutter_;
    std::array<Sheaf, Board::mostSides> sheaves_;
    Words isolated_;
    Words squares_;
};

}  // namespace whorl
