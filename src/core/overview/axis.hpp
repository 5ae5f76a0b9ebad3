#pragma once

#include <span>
#include <vector>

#include "core/support/numbers.hpp"

namespace whorl {

/// A stretch of one axis. Cells have their centres on whole numbers.
struct Range {
    double low = 0;
    double high = 0;

    [[nodiscard]] double length() const { return high - low; }
};

/// A knot gives the cell j places from it the weight spacing - |j|. This sums them for every j below `offset`.
constexpr std::int64_t tentBefore(std::int64_t offset, std::int64_t spacing) {
    const std::int64_t cells = std::max<std::int64_t>(spacing - (offset > 0 ? offset - 1 : -offset) - 1, 0);
    const std::int64_t tail = cells * (cells + 1) / 2;
    return offset > 0 ? spacing * spacing - tail : tail;
}

/// How much each knot along one axis counts in each pixel.
class Axis {
public:
    struct Plan {
        Range view;
        std::int64_t pixels = 0;
        Range frame;               ///< Beyond it there are no cells.
        std::int64_t spacing = 1;  ///< Knot k lies at k * spacing + offset.
        double offset = 0;
        double blur = 0;  ///< The width of the filter in pixels, or 0 for the plain mean of what lies under each.
    };

    /// Consecutive knots, with their weights.
    struct Taps {
        Interval places;
        const float* weights = nullptr;

        [[nodiscard]] float operator[](std::int64_t place) const { return weights[place - places.begin]; }
    };

    explicit Axis(const Plan& plan);
    /// Knot 2k is knot k of the first, and knot 2k + 1 that of the second. They must have the same pixels.
    Axis(const Axis& even, const Axis& odd);

    /// Those that show something of the frame, and those that they need.
    [[nodiscard]] Interval pixels() const { return pixels_; }
    [[nodiscard]] Interval knots() const { return knots_; }

    /// Every pixel has this many weights, an even number, of which the last may be zeros. Those of the next follow.
    [[nodiscard]] std::int64_t mostKnots() const { return stride_; }
    [[nodiscard]] Taps ofPixel(std::int64_t pixel) const {
        return {knotsOfPixel_[pixel - pixels_.begin], &weights_[(pixel - pixels_.begin) * stride_]};
    }
    /// These accept any interval.
    [[nodiscard]] Interval knotsOf(Interval pixels) const {
        return hullOf(knotsOfPixel_, pixels.shifted(-pixels_.begin));
    }
    [[nodiscard]] Interval pixelsOf(Interval knots) const {
        return hullOf(pixelsOfKnot_, knots.shifted(-knots_.begin));
    }

private:
    static Interval hullOf(std::span<const Interval> ascending, Interval wanted) {
        wanted = wanted.meet({0, std::ssize(ascending)});
        return wanted.empty() ? Interval{} : Interval{ascending[wanted.begin].begin, ascending[wanted.end - 1].end};
    }

    /// As zeros, once the knots of every pixel are known.
    void makeWeights();
    std::span<float> weightsOf(std::int64_t pixel);
    void indexKnots();

    Interval pixels_;
    Interval knots_;
    std::int64_t stride_ = 0;
    std::vector<float> weights_;
    std::vector<Interval> knotsOfPixel_;
    std::vector<Interval> pixelsOfKnot_;
};

}  // namespace whorl
