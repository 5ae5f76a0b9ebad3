#include "core/overview/exposure.hpp"

namespace whorl {

void Exposure::add(const Strip& strip, Point normal) {
    const Coordinate level = dot(normal, strip.start);
    const Coordinate start = normal.x == 0 ? strip.start.x : strip.start.y;
    if (method_.spacingBits > 0) {
        const std::int64_t below = level >> method_.spacingBits;
        KnotLine::add(strip, start, static_cast<int>(level - below * method_.spacing()), lineAt({normal, below}),
                      lineAt({normal, below + 1}));
        return;
    }
    values_.resize(strip.positions.size());
    strip.values->read(strip.positions.begin, values_);
    const std::span<Light> lights = scratch(strip.positions.size());
    const Light* const all = method_.lights.data();
    Light* out = lights.data();
#pragma GCC unroll 4
    for (const Value value : values_) *out++ = all[value];
    draw({normal, level}, start, lights);
}

KnotLine& Exposure::lineAt(Place place) {
    if (const std::map<Place, KnotLine>::iterator found = lines_.find(place); found != lines_.end())
        return found->second;
    if (spareLines_.empty()) spareLines_.emplace_back(method_);
    KnotLine& line = lines_.emplace(place, std::move(spareLines_.back())).first->second;
    spareLines_.pop_back();
    return line;
}

void Exposure::absorb(Exposure& other) {
    for (const auto& [place, line] : other.lines_) lineAt(place).add(line);
    canvas_.absorb(other.canvas_);
}

void Exposure::drawLinesIf(const std::function<bool(Interval)>& complete) {
    for (std::map<Place, KnotLine>::iterator next = lines_.begin(); next != lines_.end();) {
        auto& [place, line] = *next;
        if (!complete(Interval{1 - method_.spacing(), method_.spacing()}.shifted(place.level * method_.spacing()))) {
            ++next;
            continue;
        }
        if (!line.knots().empty()) draw(place, line);
        line.clear();
        spareLines_.push_back(std::move(line));
        next = lines_.erase(next);
    }
}

void Exposure::drawAllLines() {
    drawLinesIf([](Interval) { return true; });
}

void Exposure::draw(Place place, const KnotLine& line) {
    const Interval knots = line.knots();
    const std::span<Light> lights = scratch(knots.size());
    line.read(lights);
    const std::int64_t ratio = filter_.spacing() / method_.spacing();
    if (ratio == 1) return draw(place, knots.begin, lights);

    // Sharing these knots among the filter's gives each cell the weights that it would have got directly.
    const float step = 1 / static_cast<float>(ratio);
    const Interval wide{floorDiv(knots.begin, ratio), floorDiv(knots.end - 1, ratio) + 2};
    std::vector<Light> merged(wide.size());
    for (std::int64_t i = 0; i + 1 < wide.size(); ++i) {
        const std::int64_t origin = (wide.begin + i) * ratio;
        const Interval gap = knots.meet({origin, origin + ratio});
        Light all{};
        Light onward{};
        for (std::int64_t knot = gap.begin; knot < gap.end; ++knot) {
            all += lights[knot - knots.begin];
            onward += lights[knot - knots.begin] * (static_cast<float>(knot - origin) * step);
        }
        merged[i] += all - onward;
        merged[i + 1] = onward;
    }
    const float past = static_cast<float>(floorMod(place.level, ratio)) * step;
    for (const int side : {0, 1}) {
        const float weight = (side == 0 ? 1 - past : past) * step * step;
        const std::span<Light> weighted = scratch(wide.size());
        std::ranges::transform(merged, weighted.begin(), [&](Light light) { return light * weight; });
        draw({place.normal, floorDiv(place.level, ratio) + side}, wide.begin, weighted);
    }
}

void Exposure::draw(Place place, std::int64_t firstKnot, std::span<const Light> lights) {
    const auto [x, y] = place.normal;
    if (x == 0) return canvas_.draw({firstKnot, place.level * y}, {1, 0}, lights);
    canvas_.draw({(place.level - y * firstKnot) * x, firstKnot}, {-x * y, 1}, lights);
}

std::span<Light> Exposure::scratch(std::int64_t size) {
    lights_.resize(std::max<std::size_t>(lights_.size(), size));
    return std::span(lights_).first(size);
}

}  // namespace whorl
