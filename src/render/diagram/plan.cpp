#include "render/diagram/plan.hpp"

#include <fmt/format.h>

#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "render/diagram/axes.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double roomyPitch = 26;
constexpr double widestByDefault = 180 * pointsPerMillimetre;  // the text width of a two-column journal
constexpr double imageWidth = 120 * pointsPerMillimetre;
constexpr double smallestReadable = 4;
constexpr double smallestPitchForCircles = 3.5;
constexpr double smallestPitchForOutlines = 8;
constexpr Cell mostShapes = 30'000;  // beyond this an image is smaller and opens sooner
constexpr Cell mostLabels = 1'100'000;
constexpr double hairline = 1;  // a margin for lines on the edge

}  // namespace

Labels labelsFor(const IndexScheme& scheme, std::optional<Labels> wanted) {
    const bool mex = scheme.kind == IndexScheme::Kind::mex;
    if (wanted == Labels::turn && mex) throw UsageError("--labels turn: the mex rule has no turns");
    if (wanted == Labels::value && !mex) throw UsageError("--labels value needs --rule mex");
    return wanted.value_or(mex                                      ? Labels::value
                           : scheme.kind == IndexScheme::Kind::lead ? Labels::turn
                                                                    : Labels::number);
}

std::string labelOf(Labels labels, const Board& board, Point point, int index, const Annotations& notes) {
    switch (labels) {
        case Labels::number: return std::to_string(board.cellAt(point));
        case Labels::value: return std::to_string(index);
        case Labels::coordinates: return fmt::format("{},{}", point.x, point.y);
        case Labels::turn:
            return index == 0 ? "" : std::to_string(notes.turns[notes.placeOf(board.column(point), point.y)]);
        default: return {};
    }
}

DiagramPlan::DiagramPlan(const Region& shown, const IndexScheme& indices, const DiagramStyle& wanted,
                         const Outlines& lines, const Stationery& paper, const Execution& execution)
    : region(shown),
      extent(extentOf(shown)),
      stationery(paper),
      outlines(lines),
      boxes(wanted.boxes),
      path(wanted.path) {
    checkPointers(wanted);
    const Cell places = region.bounds.width() * region.bounds.height();
    axes = wanted.axes.value_or(region.windowed || places > mostShapes);
    labels = labelsFor(indices, wanted.labels);
    if (indices.kind == IndexScheme::Kind::mex && wanted.cells == CellStyle::sloane)
        throw UsageError("--style sloane needs players; the mex rule has none");
    cells = wanted.cells.value_or(indices.kind == IndexScheme::Kind::owner ? CellStyle::sloane : CellStyle::filled);

    const double longer = std::max(extent.width(), extent.height());
    const double natural = std::max(roomyPitch, 10 * widestLabel(labels, indices));
    const double span = places > mostShapes ? imageWidth : std::min(natural * longer, widestByDefault);
    place(wanted.width.value_or(std::clamp(span * extent.width() / longer + (axes && span < imageWidth ? 30 : 0),
                                           axes ? 90.0 : 0.0, widestByDefault)),
          wanted.axisRoom);
    chooseDetail(indices, wanted, execution);
}

void DiagramPlan::place(double pageWidth, const Window& axisRoom) {
    const Margins margins =
        axes ? axisMargins(hull(region.bounds, axisRoom), stationery) : Margins{hairline, hairline, hairline, hairline};
    width = pageWidth;
    pitch = (width - margins.left - margins.right) / extent.width();
    if (pitch <= 0) throw UsageError("the page is too narrow for its axes; raise --width or give --no-axes");
    board = {margins.left, margins.top, pitch * extent.width(), pitch * extent.height()};
    height = board.height + margins.top + margins.bottom;
    if (height > longestPage) throw UsageError("the page would be more than 5 m tall; lower --width");
}

void DiagramPlan::chooseDetail(const IndexScheme& scheme, const DiagramStyle& wanted, const Execution& execution) {
    const Cell places = region.bounds.width() * region.bounds.height();
    const bool insists = (wanted.labels && labels != Labels::none) || path;
    if (insists && places > mostLabels) {
        throw UsageError(fmt::format("labels and the path can be drawn on at most {}; choose a smaller frame",
                                     counted(mostLabels, "cell")));
    }
    if (cells == CellStyle::sloane && (pitch < smallestPitchForCircles || places > mostLabels)) {
        if (wanted.cells) note(execution, "the cells are too small for circles and slashes, so they are filled");
        cells = CellStyle::filled;
    }
    if (const double size = labelSize(widestLabel(labels, scheme));
        !wanted.labels && (size < smallestReadable || places > mostLabels)) {
        note(execution, fmt::format("labels would be too small to read, so they are left out; {}",
                                    places > mostLabels ? "--window shows a part with them"
                                                        : "raise --width, or insist with --labels"));
        labels = Labels::none;
    }
    embedded = cells == CellStyle::filled && labels == Labels::none && places > mostShapes;
    const bool asked = outlines.every > 0 || !outlines.shells.empty() || wanted.noOutlines;
    if (!asked && cells == CellStyle::filled &&
        (labels != Labels::none || (pitch >= smallestPitchForOutlines && !path)) && !embedded)
        outlines.every = 1;
}

void DiagramPlan::checkPointers(const DiagramStyle& wanted) {
    for (const std::variant<Cell, Point>& mark : wanted.marks) {
        const Cell* const cell = std::get_if<Cell>(&mark);
        const Point point = cell != nullptr ? region.board().pointAt(*cell) : std::get<Point>(mark);
        if (!region.contains(point)) {
            throw UsageError(
                fmt::format("--mark {} lies outside the frame",
                            cell != nullptr ? std::to_string(*cell) : fmt::format("{},{}", point.x, point.y)));
        }
        marks.push_back(point);
    }
    for (Box& box : boxes) {
        const Window given = box.window;
        const Window& frame = region.bounds;
        box.window = {std::max(given.left, frame.left), std::max(given.bottom, frame.bottom),
                      std::min(given.right, frame.right), std::min(given.top, frame.top)};
        if (box.window.width() < 1 || box.window.height() < 1) {
            throw UsageError(fmt::format("--box {},{},{},{} lies outside the frame", given.left, given.bottom,
                                         given.right, given.top));
        }
    }
}

/// An estimate at size 1, since turns and values are not known yet.
double DiagramPlan::widestLabel(Labels kind, const IndexScheme& scheme) const {
    const Window& bounds = region.bounds;
    std::string longest = std::to_string(region.end - 1);
    if (kind == Labels::none) longest.clear();
    if (kind == Labels::value) longest = std::to_string(std::max<Shell>(scheme.indices, 10));
    if (kind == Labels::coordinates)
        longest = fmt::format("-{},-{}", std::max(-bounds.left, bounds.right), std::max(-bounds.bottom, bounds.top));
    return stationery.font.width(longest, 1);
}

double DiagramPlan::labelSize(double unitWidth) const {
    const double room = cells == CellStyle::sloane ? 0.62 : 0.74;
    return pitch * std::min(0.4, room / std::max(unitWidth, 0.1));
}

std::vector<Spot> DiagramPlan::shape(Point point, double scale) const {
    const Spot middle = centre(point);
    std::vector<Spot> corners;
    for (const Spot corner : cellCorners(region.board()))
        corners.push_back({middle.x + corner.x * pitch * scale, middle.y - corner.y * pitch * scale});
    return corners;
}

}  // namespace whorl
