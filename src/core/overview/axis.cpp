// The filter is a Kaiser window. Four pixels wide, it lets through at most 1% of any wave shorter than two pixels.
// It is nowhere negative, so edges get no halo and no mean is clipped.
#include "core/overview/axis.hpp"

#include <array>
#include <cmath>

namespace whorl {
namespace {

/// At u from -1 to 1. The series is that of the Bessel function I0.
double kaiserWindow(double u) {
    constexpr double beta = 5.4;
    double sum = 1;
    double term = 1;
    for (int k = 1; k < 20; ++k) sum += term *= beta * beta * (1 - u * u) / (4 * k * k);
    return sum;
}

/// The share of the window that lies before a share of its width.
double windowBefore(double share) {
    constexpr int steps = 1024;
    static const std::array<double, steps + 2> before = [] {
        std::array<double, steps + 2> sums{};
        for (int i = 0; i < steps; ++i) sums[i + 1] = sums[i] + kaiserWindow((2.0 * i + 1) / steps - 1);
        return sums;
    }();
    const int step = static_cast<int>(share * steps);
    return (before[step] + (before[step + 1] - before[step]) * (share * steps - step)) / before[steps];
}

std::int64_t ceiling(double value) { return static_cast<std::int64_t>(std::ceil(value)); }

}  // namespace

Axis::Axis(const Plan& plan) {
    constexpr double slack = 1e-5;  // an edge that rounding moved must not touch another pixel or knot
    const double spacing = static_cast<double>(plan.spacing);
    const double pixelSize = plan.view.length() / static_cast<double>(plan.pixels);
    const bool plain = plan.blur == 0 || plan.blur * pixelSize > plan.frame.length();
    const double width = plain ? pixelSize : plan.blur * pixelSize;
    const auto shareInFrame = [&](double knot) {
        return static_cast<double>(tentBefore(ceiling(plan.frame.high - knot), plan.spacing) -
                                   tentBefore(ceiling(plan.frame.low - knot), plan.spacing)) /
               (spacing * spacing);
    };

    const auto pixelAt = [&](double position) { return (position - plan.view.low) / pixelSize; };
    pixels_ = Interval{ceiling(pixelAt(plan.frame.low) + slack) - 1, ceiling(pixelAt(plan.frame.high) - slack)}.meet(
        {0, plan.pixels});
    const auto lowOf = [&](std::int64_t pixel) {
        const double low = plan.view.low + (static_cast<double>(pixel) + 0.5) * pixelSize - width / 2;
        // A window that the frame cut short would let fine patterns through, so it moves in.
        return plain ? low : std::max(std::min(low, plan.frame.high - width), plan.frame.low);
    };
    const double margin = slack * std::min(spacing, width);
    for (std::int64_t pixel = pixels_.begin; pixel < pixels_.end; ++pixel) {
        const double low = lowOf(pixel) - plan.offset;
        knotsOfPixel_.push_back(
            {ceiling((low + margin) / spacing - 0.5), ceiling((low + width - margin) / spacing + 0.5)});
    }
    makeWeights();
    for (std::int64_t pixel = pixels_.begin; pixel < pixels_.end; ++pixel) {
        const auto before = [&, low = lowOf(pixel)](double position) {
            const double share = std::clamp((position - low) / width, 0.0, 1.0);
            return plain ? share : windowBefore(share);
        };
        const std::span<float> weights = weightsOf(pixel);
        double at = static_cast<double>(ofPixel(pixel).places.begin) * spacing + plan.offset;
        double total = 0;
        for (float& weight : weights) {
            weight = static_cast<float>(before(at + spacing / 2) - before(at - spacing / 2));
            total += weight * shareInFrame(at);
            at += spacing;
        }
        for (float& weight : weights) weight = total > 0 ? static_cast<float>(weight / total) : 0;
    }
    indexKnots();
}

Axis::Axis(const Axis& even, const Axis& odd) {
    pixels_ = even.pixels();
    for (std::int64_t pixel = pixels_.begin; pixel < pixels_.end; ++pixel) {
        const Interval evens = even.ofPixel(pixel).places;
        const Interval odds = odd.ofPixel(pixel).places;
        knotsOfPixel_.push_back(Interval{2 * evens.begin, 2 * evens.end - 1}.hull({2 * odds.begin + 1, 2 * odds.end}));
    }
    makeWeights();
    for (std::int64_t pixel = pixels_.begin; pixel < pixels_.end; ++pixel) {
        std::int64_t knot = ofPixel(pixel).places.begin;
        for (float& weight : weightsOf(pixel)) {
            const Taps taps = ((knot & 1) == 0 ? even : odd).ofPixel(pixel);
            if (taps.places.contains(knot >> 1)) weight = taps[knot >> 1];
            ++knot;
        }
    }
    indexKnots();
}

void Axis::makeWeights() {
    for (const Interval knots : knotsOfPixel_) stride_ = std::max(stride_, ceilDiv(knots.size(), 2) * 2);
    weights_.resize(knotsOfPixel_.size() * stride_);
}

std::span<float> Axis::weightsOf(std::int64_t pixel) {
    return std::span(weights_).subspan((pixel - pixels_.begin) * stride_, ofPixel(pixel).places.size());
}

void Axis::indexKnots() {
    knots_ = knotsOf(pixels_);
    pixelsOfKnot_.resize(knots_.size());
    for (std::int64_t pixel = pixels_.begin; pixel < pixels_.end; ++pixel) {
        const Interval knots = ofPixel(pixel).places.shifted(-knots_.begin);
        for (std::int64_t i = knots.begin; i < knots.end; ++i)
            pixelsOfKnot_[i] = pixelsOfKnot_[i].hull({pixel, pixel + 1});
    }
}

}  // namespace whorl
