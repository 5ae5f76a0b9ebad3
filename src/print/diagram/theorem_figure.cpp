#include "print/diagram/theorem_figure.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "print/diagram/plan.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double usualWidth = 120 * pointsPerMillimetre;
constexpr double listGap = 6;
constexpr double nameDistance = 0.76;  // of the way to the edge
constexpr double innerNameDistance = 0.56;
constexpr double crowdedWithin = 0.1;

Pen settledPen(Colour colour) { return {colour, 0.6, Pen::Ends::flat, {2.4, 1.8}}; }

/// Through the middles of its cells, because a line along an edge belongs as much to the next shell.
void drawFirstSettledShell(Canvas& canvas, const DiagramPlan& plan, Shell shell) {
    const auto cornersOf = [&](Shell outlined) {
        std::vector<Spot> corners;
        forEachOutlineEdge(plan.region.board(), outlined, plan.extent, false, [&](Spot from, Spot to) {
            corners.insert(corners.end(), {plan.toPage(from), plan.toPage(to)});
        });
        return corners;
    };
    const std::vector<Spot> inner = cornersOf(std::max<Shell>(shell - 1, 0));
    const std::vector<Spot> outer = cornersOf(shell);
    for (std::size_t i = 0; i < outer.size(); i += 2)
        canvas.line(between(inner[i], outer[i], 0.5), between(inner[i + 1], outer[i + 1], 0.5));
    canvas.strokeWithHalo(settledPen(black), white);
}

/// With the level of the board's middle.
std::pair<Figure, double> boardWithRays(const Theorem& theorem, const DiagramPlan& plan, DiagramContent content,
                                        double width) {
    DiagramPlan untagged = plan;
    untagged.tags.clear();
    const Figure board = boardFigure(untagged, std::move(content));
    const double side = (width - board.width) / 2;
    const std::vector<Ray> rays = raysOf(theorem, plan, side);
    double top = 0;
    double bottom = board.height;
    for (const Ray& ray : rays) {
        top = std::min({top, ray.place.y, ray.tip.y - 3});
        bottom = std::max({bottom, ray.place.y + ray.place.height, ray.tip.y + 3});
    }
    const auto draw = [=, settled = theorem.fromShell](Canvas& canvas) {
        canvas.at({side, -top}, [&] {
            board.draw(canvas);
            drawFirstSettledShell(canvas, plan, settled);
            for (const Ray& ray : rays) drawRay(canvas, ray, plan.settings);
            drawTags(canvas, plan);
        });
    };
    return {{width, bottom - top, draw}, plan.board.centre().y - top};
}

std::string statement(const Theorem& theorem, Shell lastShown, const std::vector<std::string>& names) {
    std::vector<std::string> shares;
    for (const Fraction share : theorem.shares) shares.push_back(names.at(shares.size()) + "\u00A0" + share.text());
    return fmt::format("Shells 0 to {}. Period\u00A0{} from shell\u00A0{}\u00A0on.\nLimiting shares: {}.",
                       unbroken(lastShown), unbroken(theorem.period), unbroken(theorem.fromShell),
                       joined(shares, ", "));
}

}  // namespace

Shell shellsToShow(const Theorem& theorem) {
    Shell wanted = std::max<Shell>(5 * theorem.fromShell / 2, theorem.bands.empty() ? 12 : 30);
    for (const Theorem::Wedge& wedge : theorem.wedges)
        wanted = std::max(wanted, 2 * std::max(wedge.texture.width, wedge.texture.height));
    for (const Theorem::Band& band : theorem.bands) {
        const Coordinate length = std::max(std::abs(band.direction.x), std::abs(band.direction.y));
        wanted = std::max(wanted, 6 * std::max(-band.first, band.end) / length);
    }
    const std::int64_t step = roundStep(static_cast<double>(wanted) / 12);
    return std::min(wanted / step * step, boardOf(theorem.board).shellOf(mostFrameCells) - 1);
}

DiagramPlan theoremPlan(const Theorem& theorem, const Region& region, const IndexScheme& scheme,
                        PageSettings settings) {
    DiagramStyle style{.cells = CellStyle::filled, .labels = Labels::none, .axes = false, .noOutlines = true};
    const double last = static_cast<double>(region.lastShell());
    for (std::size_t wedge = 0; wedge < theorem.wedges.size() && !theorem.bands.empty(); ++wedge) {
        Point point = middleOfWedge(theorem, wedge, nameDistance * last);
        // The names of thin neighbours would push each other onto other wedges.
        const Point before = wedge > 0 ? style.placeLabels.back().point : Point{};
        if (std::hypot(point.x - before.x, point.y - before.y) < crowdedWithin * last)
            point = middleOfWedge(theorem, wedge, innerNameDistance * last);
        style.placeLabels.push_back({point, wedgeName(wedge)});
    }
    const double width = settings.width.value_or(usualWidth);
    settings.width = width - 2 * roomForRays(theorem, settings);
    if (*settings.width < width / 4) throw UsageError("the page is too narrow for the slopes of the rays; widen it");
    Outlines border{.colour = settings.tone(0.5)};
    if (!region.fillsBounds()) border.shells.push_back(region.lastShell());
    return {region, scheme, style, border, settings, {}};
}

FigureWithLegend theoremFigure(const Theorem& theorem, const DiagramPlan& plan, DiagramContent content,
                               const std::vector<std::string>& plainNames) {
    const PageSettings& settings = plan.settings;
    const double width = plan.width + 2 * roomForRays(theorem, settings);
    Legend legend = legendOf(plan, content);
    if (!theorem.bands.empty()) {
        legend.entries.push_back(lineSample(
            plan.region.board().shape().hasAxialCoordinates() ? "Ray and axial direction" : "Ray and slope", rayPen()));
        legend.entries.back().look = Legend::Look::mark;
    }
    if (std::ranges::any_of(theorem.wedges, [](const Theorem::Wedge& wedge) { return wedge.texture.cells.size() > 1; }))
        legend.entries.push_back(frameSample("Unit cell", unitCellPen()));
    legend.entries.push_back(frameSample("First settled shell", settledPen(settings.ink())));
    const Figure unitCells = unitCellsFigure(theorem, content.colours, width, settings);
    const auto [board, level] = boardWithRays(theorem, plan, std::move(content), width);
    return {stacked({board, unitCells,
                     paragraph(statement(theorem, plan.region.lastShell(), plainNames), PageSettings::textSize, width,
                               settings)},
                    listGap),
            legend, true, level};
}

}  // namespace whorl
