#include "core/overview/filter.hpp"

#include <bit>
#include <cmath>

namespace whorl {
namespace {

/// With fewer, patterns nearly as fine as the knots would beat against them.
constexpr double leastKnotsPerPixel = 1.7;

/// Large cells have no fine patterns to hide, so their edges can be crisper.
double blurFor(double pixelsPerCell) { return std::clamp(12 / pixelsPerCell, 2.0, 4.0); }

Window boundsOnBoard(const Region& region) {
    Window bounds = region.bounds;
    if (region.board().cornered()) {
        bounds.left = std::max<Coordinate>(bounds.left, 0);
        bounds.bottom = std::max<Coordinate>(bounds.bottom, 0);
    }
    return bounds;
}

std::int64_t spacingFor(const Window& frame, const Viewport& viewport) {
    const double cellsPerPixel =
        std::max(1 / viewport.pixelsPerCell(), viewport.extent.height() / static_cast<double>(viewport.size.height));
    // A picture of very few pixels still needs enough knots to tell where the frame ends.
    const std::int64_t most = std::max(std::min(frame.width(), frame.height()) / 64,
                                       std::max(frame.width(), frame.height()) / (std::int64_t{1} << 20));
    const std::int64_t widest = std::min(static_cast<std::int64_t>(cellsPerPixel / leastKnotsPerPixel), most);
    return static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(std::max<std::int64_t>(widest, 1))));
}

Range rangeOf(Coordinate first, Coordinate last) {
    return {static_cast<double>(first) - 0.5, static_cast<double>(last) + 0.5};
}

/// Square cells that are a whole number of pixels wide, and start where pixels do, stay as they are.
Axis axisFor(const Board& board, Axis::Plan plan) {
    const double pixels = static_cast<double>(plan.pixels);
    const double scale = pixels / plan.view.length();
    const bool whole = isWhole(scale, pixels) && isWhole((plan.view.low - plan.frame.low) * std::round(scale), 1);
    plan.blur = whole && scale > 0.5 && board.shape().formsColumns() ? 0 : blurFor(scale);
    return Axis(plan);
}

Axis axisBetween(std::int64_t source, std::int64_t target, double pixelsPerCell) {
    const Range all = rangeOf(0, source - 1);
    return Axis({all, target, all, 1, 0, target % source == 0 ? 0 : blurFor(pixelsPerCell)});
}

}  // namespace

Filter::Filter(const Region& frame, const Viewport& viewport)
    : board_(frame.board()),
      frame_(boundsOnBoard(frame)),
      size_(viewport.size),
      spacing_(spacingFor(frame_, viewport)),
      up_(axisFor(board_, {{viewport.extent.bottom / rowPitch(board_), viewport.extent.top / rowPitch(board_)},
                           size_.height,
                           rangeOf(frame_.bottom, frame_.top),
                           spacing_})) {
    const Extent whole = extentOf(frame);
    const Range inFrame{std::max(whole.left, static_cast<double>(frame_.left) - 0.5), whole.right};
    for (int row = 0; row <= board_.shape().stagger; ++row) {
        across_.push_back(axisFor(board_, {{viewport.extent.left, viewport.extent.right},
                                           size_.width,
                                           inFrame,
                                           spacing_,
                                           static_cast<double>(row * spacing_) / 2}));
    }
    if (across_.size() > 1) across_.push_back(Axis(across(0), across(1)));
}

Filter::Filter(Size source, Size target, double pixelsPerCell)
    : board_(squareBoard()),
      frame_{0, 0, source.width - 1, source.height - 1},
      size_(target),
      spacing_(1),
      up_(axisBetween(source.height, target.height, pixelsPerCell)),
      across_{axisBetween(source.width, target.width, pixelsPerCell)} {}

Window Filter::cellsOf(Interval columns, Interval rows) const {
    const Interval xs = across(0).knotsOf(columns).hull(across(1).knotsOf(columns));
    const Interval ys = up_.knotsOf(rows);
    // Along a slanted strip a knot's cells drift sideways.
    const std::int64_t aside = hasSlantedSides(board_) ? 2 * spacing_ : spacing_ - 1;
    const auto column = [&](Coordinate x) { return std::clamp(x, frame_.left, frame_.right); };
    const auto row = [&](Coordinate y) { return std::clamp(y, frame_.bottom, frame_.top); };
    if (xs.empty() || ys.empty()) return {column(0), row(0), column(0), row(0)};
    return {column(xs.begin * spacing_ - aside), row((ys.begin - 1) * spacing_ + 1),
            column((xs.end - 1) * spacing_ + aside), row(ys.end * spacing_ - 1)};
}

}  // namespace whorl
