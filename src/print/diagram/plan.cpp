#include "print/diagram/plan.hpp"

#include <fmt/format.h>

#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double roomyPitch = 26;
constexpr double widestByDefault = 180 * pointsPerMillimetre;  // the text width of a two-column journal
constexpr double imageWidth = 120 * pointsPerMillimetre;
constexpr double smallestReadable = 4;
constexpr double smallestPitchForCircles = 3.5;
constexpr double smallestPitchForOutlines = 8;
constexpr double smallestPitchForGrid = 1.5;
constexpr Cell mostShapes = 30'000;  // beyond this an image is smaller and opens sooner
constexpr double ringMargin = 4.5;
constexpr double hairline = 1;  // a margin for lines on the edge

}  // namespace

Cell cellsIn(const Region& region) {
    return region.windowed ? region.bounds.width() * region.bounds.height() : region.end;
}

std::vector<Spot> cellShape(const Board& board, Spot centre, double pitch) {
    std::vector<Spot> corners;
    for (const Spot corner : board.shape().corners)
        corners.push_back({centre.x + corner.x * pitch, centre.y - corner.y * pitch});
    return corners;
}

DiagramPlan::DiagramPlan(const Region& shown, const IndexScheme& indices, const DiagramStyle& wanted,
                         const Outlines& lines, const PageSettings& paper, const Execution& execution,
                         Cell firstCellNumber)
    : region(shown),
      extent(extentOf(shown)),
      settings(paper),
      outlines(lines),
      style(wanted),
      firstNumber_(firstCellNumber) {
    checkPointers();
    const Cell places = region.bounds.width() * region.bounds.height();
    axes = wanted.axes.value_or(region.windowed || places > mostShapes);
    labels = labelsFor(indices, wanted.labels);
    if (!indices.hasPlayers() && wanted.cells == CellStyle::sloane)
        throw UsageError("the Sloane style needs players; the mex rule has none");
    cells = wanted.cells.value_or(indices.kind == IndexScheme::Kind::owner ? CellStyle::sloane : CellStyle::filled);

    const double longer = std::max(extent.width(), extent.height());
    const double natural = std::max(roomyPitch, 10 * widestLabel(labels, indices));
    const double span = places > mostShapes ? imageWidth : std::min(natural * longer, widestByDefault);
    place(paper.width.value_or(std::clamp(span * extent.width() / longer + (axes && span < imageWidth ? 30 : 0),
                                          axes ? 90.0 : 0.0, widestByDefault)),
          hairline);
    // The ring around a small cell on the edge reaches beyond the board.
    const bool clipped = std::ranges::any_of(style.marks, [&](const Mark& mark) {
        const Rect ring = placeOf(*this, mark);
        return std::min({ring.x, ring.y, width - ring.x - ring.width, height - ring.y - ring.height}) < hairline / 2;
    });
    if (clipped) place(width, ringMargin);
    chooseDetail(indices, wanted, execution);
    makeRoomForTags();
}

void DiagramPlan::makeRoomForTags() {
    tags = placeTags(*this);
    double rise = 0;
    for (const Tag& tag : tags) {
        rise = std::max(rise, -tag.place.y);
        height = std::max(height, tag.place.y + tag.place.height);
    }
    board.y += rise;
    height += rise;
    for (Tag& tag : tags) {
        tag.place.y += rise;
        if (!tag.leader) continue;
        for (Spot& end : *tag.leader) end.y += rise;
    }
}

void DiagramPlan::place(double pageWidth, double leastMargin) {
    Margins margins = axes ? axisMargins(hull(region.bounds, style.axisRoom), settings) : Margins{};
    for (double* const margin : {&margins.left, &margins.top, &margins.right, &margins.bottom})
        *margin = std::max(*margin, leastMargin);
    width = pageWidth;
    const double across = width - margins.left - margins.right;
    pitch = std::min(across / extent.width(), settings.tallestBoard / extent.height());
    if (pitch <= 0) throw UsageError("the page is too narrow for its axes; widen it, or leave them out");
    board = {margins.left + (across - pitch * extent.width()) / 2, margins.top, pitch * extent.width(),
             pitch * extent.height()};
    height = board.height + margins.top + margins.bottom;
    if (height * settings.scale > longestPage)
        throw UsageError("the page would be more than 5 m tall; lower the width");
}

void DiagramPlan::chooseDetail(const IndexScheme& scheme, const DiagramStyle& wanted, const Execution& execution) {
    const Cell places = region.bounds.width() * region.bounds.height();
    const bool tooMany = cellsIn(region) > mostDetailedCells;
    const double printedPitch = pitch * settings.scale;
    if (tooMany && ((wanted.labels && labels != Labels::none) || wanted.path)) {
        throw UsageError(fmt::format("labels and the path can be drawn on at most {}; choose a smaller frame",
                                     counted(mostDetailedCells, "cell")));
    }
    grid = wanted.grid && !tooMany && printedPitch >= smallestPitchForGrid;
    if (wanted.grid && !grid) note(execution, "the cells are too small for a grid, so it is left out");
    if (cells == CellStyle::sloane && (printedPitch < smallestPitchForCircles || tooMany)) {
        if (wanted.cells) note(execution, "the cells are too small for circles and slashes, so they are filled");
        cells = CellStyle::filled;
    }
    if (const double size = labelSize(widestLabel(labels, scheme)) * settings.scale;
        !wanted.labels && (size < smallestReadable || tooMany)) {
        note(execution, fmt::format("labels would be too small to read, so they are left out; {}",
                                    tooMany ? "a window shows a part with them" : "widen the page, or ask for them"));
        labels = Labels::none;
    }
    signs = printedPitch >= smallestPitchForCircles && !tooMany;
    embedded = cells == CellStyle::filled && labels == Labels::none && places > mostShapes;
    const bool asked = outlines.every > 0 || !outlines.shells.empty() || wanted.noOutlines || grid;
    if (!asked && cells == CellStyle::filled &&
        (labels != Labels::none || (printedPitch >= smallestPitchForOutlines && !wanted.path)) && !embedded)
        outlines.every = 1;
}

Point DiagramPlan::pointOf(const Place& place) const {
    const Cell* const cell = std::get_if<Cell>(&place);
    return cell != nullptr ? region.board().pointAt(*cell) : std::get<Point>(place);
}

void DiagramPlan::checkPointers() {
    const auto requireInside = [&](std::string_view what, const Place& place) {
        const Cell* const cell = std::get_if<Cell>(&place);
        const bool numbered = cell == nullptr || (*cell >= 0 && *cell < region.end);
        const Point point = numbered ? pointOf(place) : Point{};
        if (numbered && region.contains(point)) return;
        throw UsageError(fmt::format(
            "{} {} lies outside the frame", what,
            cell != nullptr ? std::to_string(*cell + firstNumber_) : fmt::format("{},{}", point.x, point.y)));
    };
    for (const Mark& mark : style.marks) requireInside("the mark at", mark.place);
    for (const PlaceLabel& label : style.placeLabels) requireInside("the label at", label.point);
    for (const Arrow& arrow : style.arrows) {
        requireInside("the arrow's tail at", arrow.from);
        requireInside("the arrow's head at", arrow.to);
        if (arrow.from == arrow.to) throw UsageError("an arrow must end on another cell than it starts on");
    }
    for (Box& box : style.boxes) {
        const Window given = box.window;
        const Window& frame = region.bounds;
        box.window = {std::max(given.left, frame.left), std::max(given.bottom, frame.bottom),
                      std::min(given.right, frame.right), std::min(given.top, frame.top)};
        if (box.window.width() < 1 || box.window.height() < 1) {
            throw UsageError(fmt::format("the box {},{},{},{} lies outside the frame", given.left, given.bottom,
                                         given.right, given.top));
        }
    }
}

/// An estimate at size 1, since turns and values are not known yet.
double DiagramPlan::widestLabel(Labels kind, const IndexScheme& scheme) const {
    const Window& bounds = region.bounds;
    std::string longest = std::to_string(region.end - 1 + firstNumber_);
    if (kind == Labels::none) longest.clear();
    if (kind == Labels::value) longest = std::to_string(std::max<Shell>(scheme.indices, 10));
    if (kind == Labels::coordinates)
        longest = fmt::format("-{},-{}", std::max(-bounds.left, bounds.right), std::max(-bounds.bottom, bounds.top));
    return widthOfLabel(longest, settings.font);
}

double DiagramPlan::labelSize(double unitWidth) const {
    const double room = cells == CellStyle::sloane ? 0.62 : 0.74;
    return pitch * std::min(0.4, room / std::max(unitWidth, 0.1));
}

std::vector<Spot> DiagramPlan::shape(Point point, double scale) const {
    return cellShape(region.board(), centre(point), pitch * scale);
}

}  // namespace whorl
