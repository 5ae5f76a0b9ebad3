#include "render/diagram/share_plot.hpp"

#include <fmt/format.h>

#include <numeric>

namespace whorl {
namespace {

constexpr std::int64_t mostPoints = 400;
constexpr double labelSize = Stationery::textSize - 1;

struct Curve {
    std::vector<Spot> points;  // shell and share
    Pen pen;
};

/// Many shells are pooled into each point, a whole number of periods where there is one, so that no beat shows.
std::int64_t shellsPerPoint(const Statistics& statistics) {
    const std::int64_t least = ceilDiv(std::ssize(statistics.shells), mostPoints);
    const Shell period =
        statistics.settling && least > 1 && statistics.settling->period <= 8 * least ? statistics.settling->period : 1;
    return ceilDiv(least, period) * period;
}

std::vector<Spot> sharesOf(const Statistics& statistics, std::size_t owner) {
    const std::int64_t pooled = shellsPerPoint(statistics);
    std::vector<Spot> points;
    for (std::int64_t first = 0; first + pooled <= std::ssize(statistics.shells); first += pooled) {
        Cell held = 0;
        Cell all = 0;
        for (const Counts& counts : std::span(statistics.shells).subspan(first, pooled)) {
            held += counts[owner];
            all = std::accumulate(counts.begin(), counts.end(), all);
        }
        points.push_back({static_cast<double>(statistics.firstShell + first) + static_cast<double>(pooled - 1) / 2,
                          static_cast<double>(held) / static_cast<double>(all)});
    }
    return points;
}

/// The frame of the plot, with shells across and shares up.
struct Chart {
    Rect area;
    Interval shells;  // both ends are shown
    std::int64_t topPercent;

    [[nodiscard]] Spot place(Spot point) const {
        return {
            area.x + area.width * (point.x - static_cast<double>(shells.begin)) / static_cast<double>(shells.size()),
            area.y + area.height * (1 - point.y * 100 / static_cast<double>(topPercent))};
    }

    void drawAxes(Canvas& canvas, const Stationery& stationery, const std::string& across) const {
        const Pen pen{stationery.ink(), 0.5};
        const double bottom = area.y + area.height;
        for (std::int64_t percent = 0; percent <= topPercent; percent += topPercent > 60 ? 20 : 10) {
            const double y = place({0, static_cast<double>(percent) / 100}).y;
            canvas.line({area.x, y}, {area.x + area.width, y}).stroke({stationery.tone(0.14), 0.4});
            canvas.text(fmt::format("{}%", percent), {area.x - 4, y}, labelSize, pen.colour, Align::right);
        }
        const double room = stationery.font.width(typeset(shells.end), labelSize) + 16;
        const Shell step = roundStep(static_cast<double>(shells.size()) * room / area.width);
        for (Shell shell = ceilDiv(shells.begin, step) * step; shell <= shells.end; shell += step) {
            const double x = place({static_cast<double>(shell), 0}).x;
            canvas.line({x, bottom}, {x, bottom + 3}).stroke(pen);
            canvas.text(typeset(shell), {x, bottom + 9}, labelSize, pen.colour);
        }
        canvas.polyline(std::array<Spot, 3>{{{area.x, area.y}, {area.x, bottom}, {area.x + area.width, bottom}}})
            .stroke(pen);
        canvas.text(across, {area.centre().x, bottom + 21}, Stationery::textSize, pen.colour);
        canvas.uprightText("Share of cells", {5, area.centre().y}, Stationery::textSize, pen.colour);
    }
};

Legend::Entry lineEntry(std::string label, const Pen& pen) {
    return {std::move(label), pen.colour, {[pen](Canvas& canvas, const Rect& place) {
                canvas.line({place.x - 2, place.centre().y}, {place.x + place.width, place.centre().y}).stroke(pen);
            }}};
}

}  // namespace

FigureWithLegend sharePlot(const Statistics& statistics, const ColourTable& colours,
                           const std::vector<std::string>& names, double width, const Stationery& stationery) {
    // Dashes let a curve show through one that covers it, and survive greyscale.
    const std::array<std::vector<double>, 4> dashes{{{}, {4, 2}, {1.5, 1.5}, {5, 1.5, 1.5, 1.5}}};
    FigureWithLegend result;
    std::vector<Curve> curves;
    double highest = 0;
    for (std::size_t line = 1; line <= colours.size(); ++line) {
        const std::size_t owner = line % colours.size();
        const Pen pen = owner == 0 ? Pen{stationery.tone(0.45), 0.6}
                                   : Pen{colours[owner], 1, Pen::Ends::flat, dashes.at((owner - 1) % dashes.size())};
        curves.push_back({sharesOf(statistics, owner), pen});
        for (const Spot point : curves.back().points) highest = std::max(highest, point.y);
        result.legend.entries.push_back(lineEntry(owner == 0 ? "Empty" : names[owner - 1], pen));
    }

    const Interval shells{statistics.firstShell,
                          statistics.firstShell + std::max<Shell>(std::ssize(statistics.shells) - 1, 1)};
    const double right = stationery.font.width(typeset(shells.end), labelSize) / 2 + 2;
    const Chart chart{{38, 5, std::max(width - 38 - right, 1.0), 0.52 * width},
                      shells,
                      std::min<std::int64_t>(static_cast<std::int64_t>(highest * 10) * 10 + 10, 100)};
    const std::int64_t pooled = shellsPerPoint(statistics);
    std::optional<Settling> settling = statistics.settling;
    result.figure = {width, chart.area.height + 32, [=](Canvas& canvas) {
                         chart.drawAxes(canvas, stationery,
                                        pooled > 1 ? fmt::format("Shell (means of {})", pooled) : "Shell");
                         if (settling) {
                             const double x = chart.place({static_cast<double>(settling->from), 0}).x;
                             const bool leftward = x > chart.area.centre().x;
                             canvas.line({x, chart.area.y}, {x, chart.area.y + chart.area.height})
                                 .stroke({Stationery::accent, 0.5, Pen::Ends::flat, {2, 2}});
                             canvas.text(fmt::format("observed to repeat from {}", typeset(settling->from)),
                                         {x + (leftward ? -3 : 3), chart.area.y + 5}, labelSize, Stationery::accent,
                                         leftward ? Align::right : Align::left);
                         }
                         for (Curve curve : curves) {
                             for (Spot& point : curve.points) point = chart.place(point);
                             canvas.polyline(curve.points).stroke(curve.pen);
                         }
                     }};
    return result;
}

}  // namespace whorl
