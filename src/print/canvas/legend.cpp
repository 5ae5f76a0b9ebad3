#include "print/canvas/legend.hpp"

#include "core/support/numbers.hpp"
#include "core/support/text.hpp"

namespace whorl {
namespace {

constexpr double symbolSide = 12;
constexpr double symbolPitch = symbolSide + 2.5;
constexpr double rowHeight = 15;
constexpr double columnGap = 12;
constexpr double mostSteps = 12;

Figure entryFigure(const Legend::Entry& entry, double width, const PageSettings& settings) {
    const double indent = symbolPitch * static_cast<double>(entry.symbols.size()) + 1;
    const Lines label = settings.font.lines(entry.label, PageSettings::textSize, std::max(width - indent, 1.0));
    const double above = (rowHeight - label.leading()) / 2;
    return {indent + label.width, std::max(label.height() + 2 * above, rowHeight),
            [=, ink = settings.ink()](Canvas& canvas) {
                for (std::size_t i = 0; i < entry.symbols.size(); ++i) {
                    entry.symbols[i](canvas, {symbolPitch * static_cast<double>(i), (rowHeight - symbolSide) / 2,
                                              symbolSide, symbolSide});
                }
                canvas.text(label, {indent, above}, ink, Align::left);
            }};
}

/// The left edge of each column, and after them the width of all.
std::vector<double> columnEdges(const std::vector<Figure>& entries, std::size_t columns) {
    std::vector<double> edges(columns + 1);
    // An entry that has the last row to itself may run on under the other columns.
    const std::size_t aligned = entries.size() - (entries.size() % columns == 1 ? 1 : 0);
    for (std::size_t i = 0; i < aligned; ++i)
        edges[i % columns + 1] = std::max(edges[i % columns + 1], entries[i].width + columnGap);
    for (std::size_t i = 1; i <= columns; ++i) edges[i] += edges[i - 1];
    edges.back() = std::max(edges.back() - columnGap, entries.back().width);
    return edges;
}

Figure entriesFigure(const std::vector<Figure>& entries, double width) {
    if (entries.empty()) return {};
    std::size_t rows = 1;
    const auto columns = [&] { return (entries.size() + rows - 1) / rows; };
    while (columns() > 1 && columnEdges(entries, columns()).back() > width) ++rows;
    const std::vector<double> edges = columnEdges(entries, columns());
    std::vector<Spot> origins;
    double top = 0;
    double bottom = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i % columns() == 0) top = bottom;
        origins.push_back({edges[i % columns()], top});
        bottom = std::max(bottom, top + entries[i].height);
    }
    return {edges.back(), bottom, [=](Canvas& canvas) {
                for (std::size_t i = 0; i < entries.size(); ++i)
                    canvas.at(origins[i], [&] { entries[i].draw(canvas); });
            }};
}

Figure scaleFigure(const Legend::Scale& scale, double width, const PageSettings& settings) {
    const double length = std::min(0.8 * width, 220.0);
    const Rect bar{(width - length) / 2, 0, length, 8};
    const auto draw = [=](Canvas& canvas) {
        // Each patch runs on under the later ones, so that no seam shows.
        const std::size_t patches = std::min<std::size_t>(scale.colours.size(), 128);
        for (std::size_t i = 0; i < patches; ++i) {
            const double before = length * static_cast<double>(i) / static_cast<double>(patches);
            canvas.rectangle({bar.x + before, 0, length - before, bar.height})
                .fill(scale.colours[i * scale.colours.size() / patches]);
        }
        canvas.rectangle(bar.grown(-thinLine / 2)).stroke({settings.tone(0.6)});
        double taken = 0;
        for (const auto& [share, label] : scale.ticks) {
            const double x = bar.x + share * length;
            const double half = settings.font.width(label, settings.smallSize()) / 2;
            if (x - half < taken) continue;
            taken = x + half + 2;
            canvas.line({x, bar.height}, {x, bar.height + 2}).stroke({settings.ink()});
            canvas.text(label, {x, bar.height + 7}, settings.smallSize(), settings.ink());
        }
    };
    return stacked({paragraph(scale.title, PageSettings::textSize, width, settings), {width, bar.height + 12, draw}},
                   2);
}

}  // namespace

Figure Legend::figure(double width, const PageSettings& settings) const {
    std::vector<Figure> drawn;
    drawn.reserve(entries.size());
    for (const Entry& entry : entries) drawn.push_back(entryFigure(entry, width, settings));
    std::vector<Figure> parts{entriesFigure(drawn, width)};
    for (const Scale& scale : scales) parts.push_back(scaleFigure(scale, width, settings));
    return stacked(parts, 4);
}

Legend::Entry swatch(std::string label, Colour colour, const PageSettings& settings) {
    const auto patch = [colour, edge = settings.tone(0.6)](Canvas& canvas, const Rect& place) {
        canvas.rectangle(place.grown(-1)).fill(colour);
        canvas.rectangle(place.grown(-1)).stroke({edge});
    };
    return {std::move(label), colour, {patch}, Legend::Look::patch};
}

Legend::Entry frameSample(std::string label, const Pen& pen) {
    return {std::move(label), pen.colour, {[pen](Canvas& canvas, const Rect& place) {
                canvas.rectangle(place.grown(-1)).stroke(pen);
            }}};
}

Legend::Entry lineSample(std::string label, const Pen& pen) {
    const auto line = [pen](Canvas& canvas, const Rect& place) {
        canvas.line({place.x, place.centre().y}, {place.x + place.width + 1, place.centre().y}).stroke(pen);
    };
    return {std::move(label), pen.colour, {line}, Legend::Look::line};
}

std::int64_t roundStep(double least) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t step : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(step) >= least) return step;
        }
    }
}

std::vector<std::int64_t> ticksFor(std::int64_t low, std::int64_t high, double room) {
    const auto multiples = [&](std::int64_t step) {
        std::vector<std::int64_t> ticks;
        for (std::int64_t at = ceilDiv(low, step) * step; at <= high; at += step) ticks.push_back(at);
        return ticks;
    };
    std::vector<std::int64_t> ticks = multiples(roundStep(std::max(room, static_cast<double>(high - low) / mostSteps)));
    if (ticks.size() >= 3) return ticks;
    // Failing that, the roundest numbers near the two ends, and one between them if there is room.
    const auto apart = [&](std::int64_t a, std::int64_t b) { return static_cast<double>(b - a) >= room; };
    for (const double share : {0.1, 0.02, 0.0}) {
        const std::int64_t step = roundStep(share * static_cast<double>(high - low));
        std::vector<std::int64_t> round = share == 0 ? std::vector{low, high} : multiples(step);
        // An even number of cells lies one off centre.
        if (low + high == 1 && round.size() > 2 && round.back() > -round.front()) round.pop_back();
        if (round.empty() || !apart(round.front(), round.back())) continue;
        const std::int64_t middle = low < 0 && high > 0 ? 0 : round[round.size() / 2];
        if (apart(round.front(), middle) && apart(middle, round.back())) return {round.front(), middle, round.back()};
        return {round.front(), round.back()};
    }
    return {(low + high) / 2};
}

std::string typeset(std::int64_t number) {
    const std::int64_t size = std::abs(number);
    return std::string(number < 0 ? "\u2212" : "")
        .append(size < 10'000 ? std::to_string(size) : joined(split(grouped(size), ','), " "));
}

std::string unbroken(std::int64_t number) { return replaced(typeset(number), " ", "\u00A0"); }

}  // namespace whorl
