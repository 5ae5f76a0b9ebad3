#pragma once

#include "core/overview/strip_counts.hpp"

namespace whorl {

/// Builds an overview from finished segments: each pixel is the mean of the cells under it, by area and in linear
/// light. A hexagon counts as the rectangle with its centre, width and area.
class Averager {
public:
    Averager(const Region& region, const ColourTable& colours, const Viewport& viewport);
    Averager(const Averager&) = delete;
    Averager& operator=(const Averager&) = delete;

    void add(const Segment& segment);
    Image finish();

private:
    /// Level or upright strips that lie in the same line of pixels, counted between the pixels' edges.
    struct Line {
        StripCounts counts;
        bool level = true;
        double from = 0;  // where one of the strips starts, across, in pixels
        Interval pixels = {};
    };

    /// A stretch of a slanted strip that lies in one pixel, or in that and the next along.
    struct Stretch {
        Point pixel;
        double share = 0;  // of the first
    };

    void countInLine(const Strip& strip, Spot start);
    void flush(Line& line);
    void countSlanted(const Strip& strip, Spot start);
    void addCells(const Strip& strip, Spot start);

    const Board& board_;
    std::vector<LightSum> lights_;
    LightCanvas canvas_;
    bool counting_;
    StripCutter cutter_;
    std::vector<Line> lines_;  // by side
    StripCounts slanted_;
    std::vector<Stretch> stretches_;
    std::vector<double> marks_;
    std::vector<Value> values_;
};

}  // namespace whorl
