// By Green's theorem, a knot's weight summed over a polygon is an integral along its edges. Within a square of four
// knots the integrand is a cubic, so two Gauss points give it exactly.
#include "core/overview/patch_rows.hpp"

#include <cmath>
#include <tuple>

namespace whorl {
namespace {

/// std::floor is a library call on the oldest processors that a build must serve.
std::int64_t floorOf(double value) {
    const std::int64_t whole = static_cast<std::int64_t>(value);
    return whole - (static_cast<double>(whole) > value ? 1 : 0);
}

bool anticlockwise(std::span<const Patch::Corner> corners) {
    double area = 0;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        area += (corners[i - 1].x - corners[0].x) * (corners[i].y - corners[0].y) -
                (corners[i].x - corners[0].x) * (corners[i - 1].y - corners[0].y);
    }
    return area > 0;
}

Range inKnots(Coordinate first, Coordinate last, double spacing) {
    return {(static_cast<double>(first) - 0.5) / spacing, (static_cast<double>(last) + 0.5) / spacing};
}

}  // namespace

PatchRows::PatchRows(const Filter& filter, std::span<const Patch> patches, std::span<const Light> lights)
    : filter_(filter) {
    const double spacing = static_cast<double>(filter.spacing());
    const Range frame = inKnots(filter.frame().bottom, filter.frame().top, spacing);
    std::vector<Edge> edges;
    for (const Patch& patch : patches) {
        const bool turnsLeft = anticlockwise(patch.corners);
        for (std::size_t i = 0; i < patch.corners.size(); ++i) {
            Patch::Corner from = patch.corners[i];
            Patch::Corner to = patch.corners[(i + 1) % patch.corners.size()];
            const double sign = (from.y > to.y) == turnsLeft ? 1 : -1;
            if (from.y > to.y) std::swap(from, to);
            Edge edge{{std::max(from.y / spacing, frame.low), std::min(to.y / spacing, frame.high)}};
            if (edge.ys.length() <= 0) continue;
            edge.slope = (to.x - from.x) / (to.y - from.y);
            edge.x = from.x / spacing + edge.slope * (edge.ys.low - from.y / spacing);
            for (std::size_t value = 0; value < std::min(patch.shares.size(), lights.size()); ++value) {
                for (std::size_t part = 0; part < edge.light.size(); ++part)
                    edge.light[part] += sign * patch.shares[value] * lights[value][part];
            }
            edges.push_back(edge);
        }
    }
    // Sums must not depend on the order in which the patches came. Neighbours share edges, which then count once.
    const auto lineOf = [](const Edge& edge) { return std::tie(edge.x, edge.slope, edge.ys.low, edge.ys.high); };
    std::ranges::sort(edges, {}, [&](const Edge& edge) { return std::pair(lineOf(edge), edge.light); });
    for (const Edge& edge : edges) {
        if (edges_.empty() || lineOf(edges_.back()) != lineOf(edge)) {
            edges_.push_back(edge);
            continue;
        }
        for (std::size_t part = 0; part < edge.light.size(); ++part) edges_.back().light[part] += edge.light[part];
    }
}

void PatchRows::draw(Interval rows, LightCanvas& canvas) const {
    if (rows.empty()) return;
    std::vector<Edge> near;
    std::ranges::copy_if(edges_, std::back_inserter(near), [&](const Edge& edge) {
        return edge.ys.high > static_cast<double>(rows.begin - 1) && edge.ys.low < static_cast<double>(rows.end);
    });
    if (near.empty()) return;
    const Board& board = filter_.board();
    const Interval shown = filter_.across(0).knots().hull(filter_.across(1).knots());
    const Interval columns =
        shown.shifted(-board.shear(rows.begin)).hull(shown.shifted(-board.shear(rows.end))).widened(1);
    Range xs{static_cast<double>(columns.begin), static_cast<double>(columns.end - 1)};
    if (!board.hexagonal()) {
        const Range frame =
            inKnots(filter_.frame().left, filter_.frame().right, static_cast<double>(filter_.spacing()));
        xs = {std::clamp(frame.low, xs.low, xs.high), std::clamp(frame.high, xs.low, xs.high)};
    }

    Steps lower(columns.size() + 2);
    Steps upper(lower.size());
    std::vector<Light> knots(lower.size());
    for (Coordinate row = rows.begin - 1; row < rows.end; ++row) {
        for (const Edge& edge : near) cross(edge, row, columns.begin, xs, lower, upper);
        FineLight sum{};
        for (std::size_t i = 0; i < knots.size(); ++i) {
            for (std::size_t part = 0; part < sum.size(); ++part) sum[part] += lower[i][part];
            lower[i] = {};
            knots[i] = Light{static_cast<float>(sum[0]), static_cast<float>(sum[1]), static_cast<float>(sum[2]),
                             static_cast<float>(sum[3])};
        }
        if (row >= rows.begin) canvas.draw({columns.begin, row}, {1, 0}, knots);
        std::swap(lower, upper);
    }
}

void PatchRows::cross(const Edge& edge, Coordinate row, Coordinate column, Range xs, Steps& lower, Steps& upper) {
    // From here on, positions count from the row and the column.
    const double bottom = edge.ys.low - static_cast<double>(row);
    const Range ys{std::max(bottom, 0.0), std::min(edge.ys.high - static_cast<double>(row), 1.0)};
    if (ys.length() <= 0) return;
    const double origin = static_cast<double>(column);
    xs = {xs.low - origin, xs.high - origin};
    Spot left{edge.x - origin + edge.slope * (ys.low - bottom), ys.low};
    Spot right{edge.x - origin + edge.slope * (ys.high - bottom), ys.high};
    if (left.x > right.x) std::swap(left, right);

    const auto addPiece = [&](Spot from, Spot to) {
        from.x = std::clamp(from.x, xs.low, xs.high);
        to.x = std::clamp(to.x, xs.low, xs.high);
        const std::int64_t knot = floorOf((from.x + to.x) / 2);
        std::array<double, 3> all{};
        std::array<double, 3> above{};
        for (const double along : {0.5 - std::numbers::inv_sqrt3 / 2, 0.5 + std::numbers::inv_sqrt3 / 2}) {
            const double x = from.x + (to.x - from.x) * along - static_cast<double>(knot);
            const std::array<double, 3> steps{(1 - x) * (1 - x) / 2, 0.5 + x * (1 - x), x * x / 2};
            for (std::size_t i = 0; i < steps.size(); ++i) {
                all[i] += steps[i];
                above[i] += steps[i] * (from.y + (to.y - from.y) * along);
            }
        }
        const double weight = std::abs(to.y - from.y) / 2;
        const FineLight light = edge.light;
        for (std::size_t i = 0; i < all.size(); ++i) {
            FineLight& below = lower[knot + i];
            for (std::size_t part = 0; part < light.size(); ++part)
                below[part] += (all[i] - above[i]) * weight * light[part];
            FineLight& over = upper[knot + i];
            for (std::size_t part = 0; part < light.size(); ++part) over[part] += above[i] * weight * light[part];
        }
    };
    for (Spot at = left; at.x < xs.high;) {
        const double x = at.x < xs.low ? xs.low : std::min(static_cast<double>(floorOf(at.x) + 1), xs.high);
        if (x >= right.x) break;
        const Spot next{x, at.y + (right.y - at.y) * (x - at.x) / (right.x - at.x)};
        addPiece(at, next);
        left = at = next;
    }
    addPiece(left, right);
}

}  // namespace whorl
