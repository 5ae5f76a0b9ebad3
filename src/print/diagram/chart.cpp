#include "print/diagram/chart.hpp"

#include <fmt/format.h>

#include <cmath>

namespace whorl {
namespace {

constexpr double chartTick = 3;
constexpr double chartGap = 10;
constexpr double titleRoom = 13;
constexpr double tickRoom = 14;
constexpr double manyfold = 30;

/// The upright axis of a chart, with a tick at either end.
struct Scale {
    bool logarithmic = false;
    std::vector<std::pair<double, std::string>> ticks;

    /// From 0 at the bottom to 1 at the top. A logarithmic scale cuts off what is below it.
    [[nodiscard]] double shareOf(double value) const {
        const double low = ticks.front().first;
        const double high = ticks.back().first;
        return logarithmic ? std::log(std::max(value, low) / low) / std::log(high / low) : (value - low) / (high - low);
    }
};

std::string labelOf(double value, double step, const std::string& unit) {
    const int decimals = static_cast<int>(std::ceil(-std::log10(step) - 1e-9));
    if (decimals <= 0) return typeset(std::llround(value)) + unit;
    return fmt::format("{}{:.{}f}{}", value < 0 ? "\u2212" : "", std::abs(value), decimals, unit);
}

Scale scaleFor(const Chart& chart) {
    double low = std::numeric_limits<double>::max();
    double high = -low;
    for (const Curve& curve : chart.curves) {
        for (const Spot point : curve.points) {
            low = std::min(low, point.y);
            high = std::max(high, point.y);
        }
    }
    if (low > high) low = high = 0;
    const double mostSteps = std::min(chart.height / tickRoom, 6.0);
    Scale scale{chart.curves.size() == 1 && low > 0 && high > manyfold * low, {}};
    for (const Spread& spread : chart.spreads) {
        for (const Spot point : spread.lows) low = std::min(low, scale.logarithmic && point.y <= 0 ? low : point.y);
        for (const Spot point : spread.highs) high = std::max(high, point.y);
    }
    if (scale.logarithmic) {
        const int top = static_cast<int>(std::ceil(std::log10(high)));
        const int decades = static_cast<int>(std::ceil((top - std::log10(low)) / mostSteps));
        for (int power = top; scale.ticks.empty() || scale.ticks.front().first > low; power -= decades) {
            const double value = std::pow(10, power);
            scale.ticks.emplace(scale.ticks.begin(), value, labelOf(value, value, chart.unit));
        }
        return scale;
    }
    constexpr double finest = 1000;
    const double step = high > low ? static_cast<double>(roundStep(finest * (high - low) / mostSteps)) / finest : 1;
    for (std::int64_t i = std::llround(std::floor(low / step));
         scale.ticks.size() < 2 || scale.ticks.back().first < high; ++i) {
        const double value = static_cast<double>(i) * step;
        scale.ticks.emplace_back(value, labelOf(value, step, chart.unit));
    }
    return scale;
}

double xOf(double value, const ChartAxis& axis, const Rect& area) {
    return area.x +
           area.width * (value - static_cast<double>(axis.first)) / static_cast<double>(axis.last - axis.first);
}

void drawChart(Canvas& canvas, const Chart& chart, const ChartAxis& axis, const Rect& area,
               const PageSettings& settings) {
    const Scale scale = scaleFor(chart);
    const double bottom = area.y + area.height;
    const auto yOf = [&](double value) { return bottom - area.height * scale.shareOf(value); };
    const auto onPage = [&](std::vector<Spot> points) {
        for (Spot& point : points) point = {xOf(point.x, axis, area), yOf(point.y)};
        return points;
    };
    for (const Spread& spread : chart.spreads) {
        std::vector<Spot> outline = spread.lows;
        outline.insert(outline.end(), spread.highs.rbegin(), spread.highs.rend());
        canvas.polygon(onPage(outline)).fill(blend(settings.paper, spread.colour, 0.25));
    }
    for (const auto& [value, label] : scale.ticks) {
        canvas.line({area.x, yOf(value)}, {area.x + area.width, yOf(value)}).stroke({settings.tone(0.14)});
        canvas.text(label, {area.x - chartTick, yOf(value)}, settings.smallSize(), settings.ink(), Align::right);
    }
    canvas.polyline(std::array<Spot, 3>{{{area.x, area.y}, {area.x, bottom}, {area.x + area.width, bottom}}})
        .stroke({settings.ink()});
    canvas.uprightText(chart.title, {5, area.centre().y}, PageSettings::textSize, settings.ink());
    if (axis.mark) {
        const double x = xOf(static_cast<double>(axis.mark->first), axis, area);
        canvas.line({x, area.y}, {x, bottom}).stroke(axis.mark->second);
    }
    // Its edges show a spread that another covers.
    for (const Spread& spread : chart.spreads) {
        canvas.polyline(onPage(spread.lows)).polyline(onPage(spread.highs));
        canvas.stroke({blend(settings.paper, spread.colour, 0.4), thinLine, Pen::Ends::round});
    }
    for (Curve curve : chart.curves) {
        curve.pen.ends = curve.pen.dashes.empty() ? Pen::Ends::round : Pen::Ends::flat;
        canvas.polyline(onPage(curve.points)).stroke(curve.pen);
    }
}

}  // namespace

Figure chartFigure(const std::vector<Chart>& charts, const ChartAxis& axis, double width,
                   const PageSettings& settings) {
    const double size = settings.smallSize();
    const double widest = settings.font.width(typeset(axis.last), size);
    double left = 0;
    double height = chartTick + 2 * titleRoom - chartGap + size / 2 + 1;
    for (const Chart& chart : charts) {
        for (const auto& [value, label] : scaleFor(chart).ticks)
            left = std::max(left, titleRoom + settings.font.width(label, size) + chartTick);
        height += chart.height + chartGap;
    }
    const double across = std::max(width - left - widest / 2 - 2, 1.0);
    const auto draw = [=](Canvas& canvas) {
        const std::vector<std::int64_t> ticks =
            ticksFor(axis.first, axis.last, static_cast<double>(axis.last - axis.first) * (widest + 10) / across);
        double bottom = size / 2 + 1 - chartGap;
        for (const Chart& chart : charts) {
            const Rect area{left, bottom + chartGap, across, chart.height};
            drawChart(canvas, chart, axis, area, settings);
            bottom = area.y + area.height;
            for (const std::int64_t value : ticks) {
                const double x = xOf(static_cast<double>(value), axis, area);
                canvas.line({x, bottom}, {x, bottom + chartTick}).stroke({settings.ink()});
                if (&chart == &charts.back()) canvas.text(typeset(value), {x, bottom + 9}, size, settings.ink());
            }
        }
        canvas.text(axis.title, {left + across / 2, bottom + 21}, PageSettings::textSize, settings.ink());
    };
    return {width, height, draw};
}

}  // namespace whorl
