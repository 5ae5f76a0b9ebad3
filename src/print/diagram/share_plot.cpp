// Two charts over one axis of shells. Even players' shares would be one line drawn over another, so for them
// the upper chart shows who is ahead.
#include "print/diagram/chart.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "core/support/text.hpp"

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

double middleOfBin(const Statistics& statistics, std::int64_t first) {
    return static_cast<double>(statistics.firstShell + first) + static_cast<double>(shellsPerPoint(statistics) - 1) / 2;
}

/// A mean alone would hide any swing that is quicker than a bin, or show a false one.
Spread spreadOf(const Statistics& statistics, std::span<const double> byShell) {
    const std::int64_t pooled = shellsPerPoint(statistics);
    Spread spread;
    for (std::int64_t first = 0; first + pooled <= std::ssize(byShell); first += pooled) {
        const auto [low, high] = std::ranges::minmax(byShell.subspan(first, pooled));
        spread.lows.push_back({middleOfBin(statistics, first), low});
        spread.highs.push_back({middleOfBin(statistics, first), high});
    }
    return spread;
}

double percentageIn(std::span<const Counts> shells, std::size_t owner) {
    double held = 0;
    double all = 0;
    for (const Counts& counts : shells) {
        held += static_cast<double>(counts[owner]);
        all += sumOf(counts);
    }
    return 100 * held / std::max(all, 1.0);
}

void addShare(Chart& chart, const Statistics& statistics, std::size_t owner, const Pen& pen) {
    const std::span<const Counts> shells = statistics.shells;
    const std::int64_t pooled = shellsPerPoint(statistics);
    Curve& mean = chart.curves.emplace_back(Curve{{}, pen});
    for (std::int64_t first = 0; first + pooled <= std::ssize(shells); first += pooled)
        mean.points.push_back({middleOfBin(statistics, first), percentageIn(shells.subspan(first, pooled), owner)});
    if (pooled == 1) return;
    std::vector<double> byShell;
    byShell.reserve(shells.size());
    for (const Counts& counts : shells) byShell.push_back(percentageIn({&counts, 1}, owner));
    chart.spreads.emplace_back(spreadOf(statistics, byShell)).colour = pen.colour;
}

/// The mean of a lead that swings says nothing, so the curves are the edges of its range.
void addLead(Chart& chart, const Statistics& statistics, std::size_t owner, const Pen& pen) {
    Spread& spread = chart.spreads.emplace_back(leadsOf(statistics, owner));
    spread.colour = pen.colour;
    chart.curves.push_back({spread.lows, pen});
    chart.curves.push_back({spread.highs, pen});
}

std::string explanation(bool even, const std::vector<std::string>& names, std::int64_t pooled) {
    std::vector<std::string> sentences;
    if (even && names.size() == 2) {
        sentences.push_back(fmt::format("The lead is that of {} over {}.", names[0], names[1]));
    } else if (even) {
        sentences.emplace_back("Each lead is over the strongest other player.");
    }
    if (pooled > 1) {
        sentences.push_back(fmt::format(
            "Shading is the range in each {}\u00A0shells, and a share's line is the\u00A0mean.", unbroken(pooled)));
    }
    return joined(sentences, " ");
}

bool playersAreEven(const Counts& total) {
    const std::span<const Cell> players = std::span(total).subspan(1);
    return players.size() > 1 &&
           static_cast<double>(std::ranges::max(players) - std::ranges::min(players)) <= evenWithin * sumOf(total);
}

}  // namespace

Spread leadsOf(const Statistics& statistics, std::size_t owner) {
    Counts totals(statistics.total.size());
    std::vector<double> byShell;
    byShell.reserve(statistics.shells.size());
    for (const Counts& counts : statistics.shells) {
        Cell rival = 0;
        for (std::size_t player = 1; player < totals.size(); ++player) {
            totals[player] += counts[player];
            if (player != owner) rival = std::max(rival, totals[player]);
        }
        byShell.push_back(static_cast<double>(totals[owner] - rival));
    }
    return spreadOf(statistics, byShell);
}

FigureWithLegend sharePlot(const Statistics& statistics, const ColourTable& colours,
                           const std::vector<std::string>& names, double width, const PageSettings& settings) {
    // Dashes let a curve show through one that covers it, and survive greyscale.
    const std::array<std::vector<double>, 4> dashes{{{}, {4, 2}, {1.5, 1.5}, {5, 1.5, 1.5, 1.5}}};
    const bool even = playersAreEven(statistics.total);
    FigureWithLegend result;
    Chart players{even ? "Lead in pieces" : "Share of cells", even ? "" : "%", std::max(0.36 * width, 64.0)};
    // Of two players, one's lead only mirrors the other's.
    const std::size_t shown = even && names.size() == 2 ? 1 : names.size();
    for (std::size_t owner = 1; owner <= shown; ++owner) {
        const Pen pen{colours[owner], 0.9, Pen::Ends::flat, dashes.at((owner - 1) % dashes.size())};
        (even ? addLead : addShare)(players, statistics, owner, pen);
        result.legend.entries.push_back(lineSample(names[owner - 1], pen));
    }
    Chart empty{emptyLabel, "%", std::max(0.2 * width, 40.0)};
    addShare(empty, statistics, 0, {settings.tone(0.7), 0.9});
    // The first few shells are full, and a logarithmic scale has no place for them.
    std::vector<Spot>& vacant = empty.curves.front().points;
    const auto firstGap = std::ranges::find_if(vacant, [](Spot point) { return point.y > 0; });
    if (firstGap - vacant.begin() < std::ssize(vacant) / 50) vacant.erase(vacant.begin(), firstGap);

    ChartAxis shells{"Shell", statistics.firstShell,
                     statistics.firstShell + std::max<Shell>(std::ssize(statistics.shells) - 1, 1)};
    if (const std::optional<Settling>& settling = statistics.settling; settling && settling->from <= shells.last) {
        const Pen pen{PageSettings::accent, thinLine, Pen::Ends::flat, {2, 2}};
        shells.mark = {std::max(settling->from, shells.first), pen};
        result.legend.entries.push_back(
            lineSample(fmt::format("Proved to repeat from shell {}", typeset(settling->from)), pen));
    }
    const std::string words = explanation(even, names, shellsPerPoint(statistics));
    const Figure charts = chartFigure({players, empty}, shells, width, settings);
    result.figure = stacked({charts, paragraph(words, PageSettings::textSize, width, settings)}, 2);
    result.level = charts.height / 2;
    return result;
}

}  // namespace whorl
