#pragma once

#include <mutex>

#include "core/board/patch.hpp"
#include "core/grid/storage.hpp"
#include "core/overview/exposure.hpp"

namespace whorl {

/// Builds an overview as the cells stream by, without holding them. Each pixel is a weighted mean of the cells around
/// it: see Filter.
///
/// The path is divided into stretches, each of which is given as segments, through a Feeder, or as patches. Feeders
/// may work at once and in any order. The pixels do not depend on that, or on how the segments are divided among them.
class Averager {
public:
    /// The frame is the whole of it, even if the viewport shows little. Every value must have a light.
    Averager(const Region& frame, const Viewport& viewport, std::span<const Light> lights, TakePixels take);

    /// The part of the frame that the viewport needs, which reaches a few pixels beyond it. Other cells are ignored.
    [[nodiscard]] const Region& needed() const { return needed_; }

    /// Between the filter's knots, in cells.
    [[nodiscard]] std::int64_t spacing() const { return filter_.spacing(); }

    /// For one stretch, on one thread at a time.
    class Feeder {
    public:
        Feeder(Averager& averager, Cell first);

        /// In ascending order. Cells that are not needed may be left out.
        void add(const Segment& segment);
        /// Once, after the last segment, with the end of the stretch.
        void finish(Cell end);

    private:
        Averager& averager_;
        Interval cells_;
        StripCutter cutter_;
        Exposure exposure_;
    };

    /// In place of cells that no feeder's stretch includes. Safe on any thread.
    void add(std::vector<Patch> patches);

    /// After the last feeder has finished. It draws the patches, on so many threads.
    void finish(int threads = 1);

private:
    [[nodiscard]] Interval cellsOfShells(Interval shells) const;
    [[nodiscard]] Interval cellsAround(const Window& window) const;
    /// Draws the lines and finishes the tiles that depend on no other cells.
    void settle(Exposure& exposure, Interval cells) const;

    Filter filter_;
    Region needed_;
    Shell lastShell_;
    KnotLine::Method method_;
    TileSink sink_;
    std::vector<Interval> cellsOfTile_;

    std::mutex mutex_;
    Exposure shared_;            // what feeders could not finish alone
    std::map<Cell, Cell> done_;  // the end of each longest stretch of finished cells, by its start
    std::vector<Patch> patches_;
};

/// The same for cells that are held. What lies outside their region needs a light too, if there is such a place.
void average(const ColourGrid::Storage& cells, const Viewport& viewport, std::span<const Light> lights,
             TakePixels take);

}  // namespace whorl
