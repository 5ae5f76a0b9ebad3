#include "print/diagram/theorem_figure.hpp"

#include <fmt/format.h>

#include <cmath>

#include "print/diagram/plan.hpp"

namespace whorl {
namespace {

constexpr double arrowLength = 10;
constexpr double labelGap = 1.5;
constexpr double narrowestWithEdges = 5;
constexpr double fullTurn = 2 * std::numbers::pi;

/// A place in the board's own coordinates that need not be a cell's centre.
struct Position {
    double x = 0;
    double y = 0;
};

Position positionOf(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }

double along(Point normal, Position position) {
    return positionOf(normal).x * position.x + positionOf(normal).y * position.y;
}

Spot spotOf(const Board& board, Position position) {
    const Spot up = centreOf(board, {0, 1});
    return {position.x + position.y * up.x, position.y * up.y};
}

/// Where a line, followed outward, leaves a shell.
Position crossing(const Board& board, Position start, Position way, double shell) {
    double distance = std::numeric_limits<double>::infinity();
    for (const Point normal : board.normals()) {
        if (along(normal, way) > 0) distance = std::min(distance, (shell - along(normal, start)) / along(normal, way));
    }
    return {start.x + distance * way.x, start.y + distance * way.y};
}

/// On the line that lies a share of the way across a band, from its clockwise edge.
Spot onBand(const Board& board, const Theorem::Band& band, double share, double shell) {
    const Position way = positionOf(band.direction);
    const double aside = (std::lerp(static_cast<double>(band.first), static_cast<double>(band.end), share) - 0.5) /
                         along(band.direction, way);
    return spotOf(board, crossing(board, {-aside * way.y, aside * way.x}, way, shell));
}

/// On the hex board a true slope would be irrational, and an axial one would mislead.
std::string labelOf(const Board& board, Point direction) {
    if (board.shape().hasAxialCoordinates()) return fmt::format("$({}, {})$", direction.x, direction.y);
    return direction.x == 0 ? "$\\infty$" : fmt::format("${}$", Fraction(direction.y, direction.x).text());
}

Spot wayOf(const Ray& ray) { return {(ray.tip.x - ray.exit.x) / arrowLength, (ray.tip.y - ray.exit.y) / arrowLength}; }

/// Just beyond the tip, in line with the ray.
Rect labelPlace(const Ray& ray, const PageSettings& settings) {
    const Lines lines = settings.font.lines(ray.label, PageSettings::textSize);
    const Spot half{lines.width / 2, lines.height() / 2};
    const Spot way = wayOf(ray);
    const double reach = labelGap + std::min(half.x / std::max(std::abs(way.x), 1e-9),  //
                                             half.y / std::max(std::abs(way.y), 1e-9));
    return {ray.tip.x + reach * way.x - half.x, ray.tip.y + reach * way.y - half.y, 2 * half.x, 2 * half.y};
}

/// A label that touches an arrow backs away from it.
void avoid(Rect& label, const Ray& ray, double step) {
    constexpr double halfArrow = 2.5;
    for (const double share : {0.3, 0.7}) {
        const Spot part = between(ray.exit, ray.tip, share);
        if (overlap(label, Rect{part.x, part.y}.grown(halfArrow)) == 0) continue;
        const double angle = std::atan2(label.centre().y - part.y, label.centre().x - part.x);
        label.x += step * std::cos(angle);
        label.y += step * std::sin(angle);
    }
}

/// Labels that touch slide apart, at right angles to their rays. All stay between the two edges.
void spreadLabels(std::vector<Ray>& rays, double left, double right) {
    constexpr int mostSteps = 400;
    constexpr double step = 0.25;
    const auto slide = [](Ray& ray, double anticlockwise) {
        ray.place.x += anticlockwise * wayOf(ray).y;
        ray.place.y -= anticlockwise * wayOf(ray).x;
    };
    for (int round = 0; round < mostSteps; ++round) {
        for (std::size_t i = 0; i < rays.size(); ++i) {
            Rect& place = rays[i].place;
            Ray& next = rays[(i + 1) % rays.size()];
            if (rays.size() > 1 && overlap(place.grown(1), next.place.grown(1)) > 0) {
                slide(rays[i], -step);
                slide(next, step);
            }
            for (const Ray& other : rays) avoid(place, other, 2 * step);
        }
        for (Ray& ray : rays) ray.place.x = std::max(left, std::min(ray.place.x, right - ray.place.width));
    }
}

}  // namespace

double roomForRays(const Theorem& theorem, const PageSettings& settings) {
    const Board& board = boardOf(theorem.board);
    double room = settings.rayRoom;
    for (const Theorem::Band& band : theorem.bands) {
        // A ray that leaves by the top or the bottom has room to spare.
        const Spot exit = spotOf(board, crossing(board, {}, positionOf(band.direction), 1));
        const double label = settings.font.width(labelOf(board, band.direction), PageSettings::textSize);
        room = std::max(room, std::abs(exit.x) > 0.8 ? arrowLength + labelGap + label : label / 2);
    }
    return room;
}

std::vector<Ray> raysOf(const Theorem& theorem, const DiagramPlan& plan, double room) {
    const Board& board = plan.region.board();
    const double inner = static_cast<double>(theorem.fromShell) - 0.5;
    const double outer = static_cast<double>(plan.region.lastShell()) + 0.5;
    std::vector<Ray> rays;
    for (const Theorem::Band& band : theorem.bands) {
        const auto line = [&](double share) {
            return std::array{plan.toPage(onBand(board, band, share, inner)),
                              plan.toPage(onBand(board, band, share, outer))};
        };
        Ray& ray = rays.emplace_back();
        const double width = band.width * plan.pitch;
        ray.lines = {line(0.5)};
        if (width >= narrowestWithEdges) {
            const double clear = (rayPen().width / 2 + haloWidth) / width;  // so that they hide none of the band
            ray.lines = {line(-clear), line(1 + clear)};
        }
        ray.exit = line(0.5)[1];
        const Spot way = centreOf(board, band.direction);
        const double scale = arrowLength / std::hypot(way.x, way.y);
        ray.tip = {ray.exit.x + scale * way.x, ray.exit.y - scale * way.y};
        ray.label = labelOf(board, band.direction);
        ray.place = labelPlace(ray, plan.settings);
    }
    spreadLabels(rays, -room, plan.width + room);
    return rays;
}

Point middleOfWedge(const Theorem& theorem, std::size_t wedge, double shell) {
    const Board& board = boardOf(theorem.board);
    const Spot from = onBand(board, theorem.bands[wedge], 1, shell);
    const Spot to = onBand(board, theorem.bands[(wedge + 1) % theorem.bands.size()], 0, shell);
    const double start = std::atan2(from.y, from.x);
    const double span = std::fmod(std::atan2(to.y, to.x) - start + fullTurn, fullTurn);
    // Rays that are nearly parallel may not have parted yet.
    const bool crossed = span > fullTurn * 0.75 && theorem.wedges[wedge].area.value() < 0.25;
    const double angle = start + (theorem.bands.size() == 1 ? fullTurn : crossed ? 0 : span) / 2;
    const Spot up = centreOf(board, {0, 1});
    const double y = std::sin(angle) / up.y;
    const Position middle = crossing(board, {}, {std::cos(angle) - y * up.x, y}, shell);
    const Point point{std::llround(middle.x), std::llround(middle.y)};
    return board.cornered() ? Point{std::max<Coordinate>(point.x, 0), std::max<Coordinate>(point.y, 0)} : point;
}

Pen rayPen() { return {PageSettings::accent, 0.7}; }

void drawRay(Canvas& canvas, const Ray& ray, const PageSettings& settings) {
    for (const std::array<Spot, 2>& line : ray.lines) canvas.polyline(line);
    canvas.strokeWithHalo(rayPen(), white);
    drawArrow(canvas, {ray.exit, ray.tip}, rayPen());
    canvas.text(ray.label, ray.place.centre(), PageSettings::textSize, settings.ink());
}

}  // namespace whorl
