#include "render/vector/legend.hpp"

#include "core/support/text.hpp"

namespace whorl {
namespace {

constexpr double symbolSide = 12;
constexpr double symbolPitch = symbolSide + 2.5;
constexpr double rowHeight = 15;
constexpr double columnGap = 12;

Figure entryFigure(const Legend::Entry& entry, double width, const Stationery& stationery) {
    const double indent = symbolPitch * static_cast<double>(entry.symbols.size()) + 1;
    const Lines label = brokenToFit(entry.label, Stationery::textSize, std::max(width - indent, 1.0), stationery.font);
    const double above = (rowHeight - label.leading()) / 2;
    return {indent + label.width, std::max(label.height() + 2 * above, rowHeight),
            [=, ink = stationery.ink()](Canvas& canvas) {
                for (std::size_t i = 0; i < entry.symbols.size(); ++i) {
                    entry.symbols[i](canvas, {symbolPitch * static_cast<double>(i), (rowHeight - symbolSide) / 2,
                                              symbolSide, symbolSide});
                }
                label.draw(canvas, {indent, above}, ink, Align::left);
            }};
}

/// The left edge of each column, and after them the width of all.
std::vector<double> columnEdges(const std::vector<Figure>& entries, std::size_t columns) {
    std::vector<double> edges(columns + 1);
    for (std::size_t i = 0; i < entries.size(); ++i)
        edges[i % columns + 1] = std::max(edges[i % columns + 1], entries[i].width + columnGap);
    for (std::size_t i = 1; i <= columns; ++i) edges[i] += edges[i - 1];
    edges.back() -= columnGap;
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

Figure scaleFigure(const Legend::Scale& scale, double width, const Stationery& stationery) {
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
        canvas.rectangle(bar.grown(-0.2)).stroke({stationery.tone(0.6), 0.4});
        for (const auto& [share, label] : scale.ticks) {
            const double x = bar.x + share * length;
            canvas.line({x, bar.height}, {x, bar.height + 2}).stroke({stationery.ink(), 0.4});
            canvas.text(label, {x, bar.height + 7}, Stationery::textSize - 1, stationery.ink());
        }
    };
    return stacked({paragraph(scale.title, Stationery::textSize, width, stationery), {width, bar.height + 12, draw}},
                   2);
}

}  // namespace

bool Legend::has(const Entry& entry) const {
    return std::ranges::any_of(entries, [&](const Entry& own) {
        return own.label == entry.label && own.colour == entry.colour && own.symbols.size() == entry.symbols.size();
    });
}

bool Legend::has(const Scale& scale) const {
    return std::ranges::find(scales, scale.colours, &Scale::colours) != scales.end();
}

void Legend::merge(const Legend& other) {
    for (const Entry& entry : other.entries) {
        if (!has(entry)) entries.push_back(entry);
    }
    for (const Scale& scale : other.scales) {
        if (!has(scale)) scales.push_back(scale);
    }
}

Figure Legend::figure(double width, const Stationery& stationery) const {
    std::vector<Figure> drawn;
    drawn.reserve(entries.size());
    for (const Entry& entry : entries) drawn.push_back(entryFigure(entry, width, stationery));
    std::vector<Figure> parts{entriesFigure(drawn, width)};
    for (const Scale& scale : scales) parts.push_back(scaleFigure(scale, width, stationery));
    return stacked(parts, 4);
}

Legend::Entry swatch(std::string label, Colour colour, const Stationery& stationery) {
    const auto patch = [colour, edge = stationery.tone(0.6)](Canvas& canvas, const Rect& place) {
        canvas.rectangle(place.grown(-1)).fill(colour);
        canvas.rectangle(place.grown(-1)).stroke({edge, 0.4});
    };
    return {std::move(label), colour, {patch}};
}

Legend::Entry frameSample(std::string label, const Pen& pen) {
    return {std::move(label), pen.colour, {[pen](Canvas& canvas, const Rect& place) {
                canvas.rectangle(place.grown(-1)).stroke(pen);
            }}};
}

std::int64_t roundStep(double least) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t step : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(step) >= least) return step;
        }
    }
}

std::string typeset(std::int64_t number) {
    const std::int64_t size = std::abs(number);
    return std::string(number < 0 ? "\u2212" : "")
        .append(size < 10'000 ? std::to_string(size) : joined(split(grouped(size), ','), " "));
}

}  // namespace whorl
