// Two charts over one axis of shells. Even players' shares would be one line drawn over another, so for them
// the upper chart shows who is ahead.
#include "render/diagram/share_plot.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <utility>

#include "render/diagram/chart.hpp"

namespace whorl {
namespace {

constexpr std::int64_t mostPoints = 400;
constexpr double evenWithin = 0.02;  // of all the cells

/// Many shells are pooled into each point, a whole number of periods where there is one, so that no beat shows.
std::int64_t shellsPerPoint(const Statistics& statistics) {
    const std::int64_t least = ceilDiv(std::ssize(statistics.shells), mostPoints);
    const Shell period =
        statistics.settling && least > 1 && statistics.settling->period <= 8 * least ? statistics.settling->period : 1;
    return ceilDiv(least, period) * period;
}

double sumOf(std::span<const Cell> counts) {
    return static_cast<double>(std::accumulate(counts.begin(), counts.end(), Cell{0}));
}

std::vector<Spot> percentages(const Statistics& statistics, std::size_t owner) {
    const std::int64_t pooled = shellsPerPoint(statistics);
    std::vector<Spot> points;
    for (std::int64_t first = 0; first + pooled <= std::ssize(statistics.shells); first += pooled) {
        double held = 0;
        double all = 0;
        for (const Counts& counts : std::span(statistics.shells).subspan(first, pooled)) {
            held += static_cast<double>(counts[owner]);
            all += sumOf(counts);
        }
        points.push_back({static_cast<double>(statistics.firstShell + first) + static_cast<double>(pooled - 1) / 2,
                          100 * held / std::max(all, 1.0)});
    }
    return points;
}

/// A player's pieces up to each shell, less the average player's.
std::vector<Spot> leads(const Statistics& statistics, std::size_t owner) {
    const std::int64_t pooled = shellsPerPoint(statistics);
    std::vector<Spot> points;
    double lead = 0;
    double sum = 0;
    for (std::int64_t i = 0; i < std::ssize(statistics.shells); ++i) {
        const std::span<const Cell> players = std::span(statistics.shells[i]).subspan(1);
        lead += static_cast<double>(players[owner - 1]) - sumOf(players) / static_cast<double>(players.size());
        sum += lead;
        if ((i + 1) % pooled != 0) continue;
        points.push_back({static_cast<double>(statistics.firstShell + i) - static_cast<double>(pooled - 1) / 2,
                          std::exchange(sum, 0) / static_cast<double>(pooled)});
    }
    return points;
}

bool playersAreEven(const Counts& total) {
    const std::span<const Cell> players = std::span(total).subspan(1);
    return players.size() > 1 &&
           static_cast<double>(std::ranges::max(players) - std::ranges::min(players)) <= evenWithin * sumOf(total);
}

}  // namespace

FigureWithLegend sharePlot(const Statistics& statistics, const ColourTable& colours,
                           const std::vector<std::string>& names, double width, const Stationery& stationery) {
    // Dashes let a curve show through one that covers it, and survive greyscale.
    const std::array<std::vector<double>, 4> dashes{{{}, {4, 2}, {1.5, 1.5}, {5, 1.5, 1.5, 1.5}}};
    const bool even = playersAreEven(statistics.total);
    FigureWithLegend result;
    Chart players{even ? "Lead in pieces" : "Share of cells", even ? "" : "%", std::max(0.36 * width, 64.0)};
    for (std::size_t owner = 1; owner < colours.size(); ++owner) {
        const Pen pen{colours[owner], 0.9, Pen::Ends::flat, dashes.at((owner - 1) % dashes.size())};
        players.curves.push_back({(even ? leads : percentages)(statistics, owner), pen});
        result.legend.entries.push_back(lineSample(names[owner - 1], pen));
    }
    // The first few shells are full, and a logarithmic scale has no place for them.
    std::vector<Spot> vacant = percentages(statistics, 0);
    const auto firstGap = std::ranges::find_if(vacant, [](Spot point) { return point.y > 0; });
    if (firstGap - vacant.begin() < std::ssize(vacant) / 50) vacant.erase(vacant.begin(), firstGap);
    const Chart empty{emptyLabel, "%", std::max(0.2 * width, 40.0), {{vacant, {stationery.tone(0.6), 0.9}}}};

    const std::int64_t pooled = shellsPerPoint(statistics);
    ChartAxis shells{pooled > 1 ? fmt::format("Shell (means of {})", pooled) : "Shell", statistics.firstShell,
                     statistics.firstShell + std::max<Shell>(std::ssize(statistics.shells) - 1, 1)};
    if (const std::optional<Settling>& settling = statistics.settling; settling && settling->from <= shells.last) {
        const Pen pen{Stationery::accent, thinLine, Pen::Ends::flat, {2, 2}};
        shells.mark = {std::max(settling->from, shells.first), pen};
        result.legend.entries.push_back(
            lineSample(fmt::format("Proved to repeat from shell {}", typeset(settling->from)), pen));
    }
    result.figure = chartFigure({players, empty}, shells, width, stationery);
    return result;
}

}  // namespace whorl
