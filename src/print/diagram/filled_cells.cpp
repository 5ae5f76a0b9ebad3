// Viewers smooth each shape's edge on its own, so the paper shows as a seam between two shapes that merely touch.
// Here each colour is one path, and it reaches a little way under every neighbour that is painted later.
#include <cmath>
#include <map>

#include "print/diagram/diagram.hpp"

namespace whorl {
namespace {

constexpr double underlap = 0.3;

/// The outline of one run of equal cells in a row.
class RunTracer {
public:
    RunTracer(const DiagramPlan& plan, const std::function<int(Point)>& layerAt)
        : plan_(plan),
          layerAt_(layerAt),
          corners_(plan.region.board().shape().corners),
          neighbours_(plan.region.board().shape().neighbours) {}

    std::vector<Spot> trace(Point first, Coordinate length) {
        const std::size_t half = corners_.size() / 2;
        spots_.clear();
        addEdges(first + Point{length - 1, 0}, 0, 1);
        for (Coordinate i = length - 1; i >= 0; --i) addEdges(first + Point{i, 0}, 1, half);
        addEdges(first, half, half + 1);
        for (Coordinate i = 0; i < length; ++i) addEdges(first + Point{i, 0}, half + 1, 2 * half);
        spots_.pop_back();
        return spots_;
    }

private:
    void addEdges(Point cell, std::size_t begin, std::size_t end) {
        const Spot centre = centreOf(plan_.region.board(), cell);
        for (std::size_t edge = begin; edge < end; ++edge) {
            const Spot from = corners_[edge];
            const Spot to = corners_[(edge + 1) % corners_.size()];
            const Spot out = centreOf(plan_.region.board(), neighbours_[edge]);
            const double depth = layerAt_(cell + neighbours_[edge]) > layerAt_(cell) ? underlap : 0;
            for (const auto& [corner, reach] : {std::pair{from, 0.0}, {from, depth}, {to, depth}, {to, 0.0}}) {
                add(plan_.toPage({centre.x + corner.x + reach * out.x, centre.y + corner.y + reach * out.y}));
            }
        }
    }

    /// Drops corners that lie on a straight line.
    void add(Spot spot) {
        const auto near = [&](double value) { return std::abs(value) < 1e-6 * plan_.pitch * plan_.pitch; };
        while (spots_.size() >= 2) {
            const Spot a = spots_[spots_.size() - 2];
            const Spot b = spots_.back();
            if (!near((b.x - a.x) * (spot.y - a.y) - (b.y - a.y) * (spot.x - a.x))) break;
            spots_.pop_back();
        }
        spots_.push_back(spot);
    }

    const DiagramPlan& plan_;
    const std::function<int(Point)>& layerAt_;
    std::span<const Spot> corners_;
    std::span<const Point> neighbours_;
    std::vector<Spot> spots_;
};

}  // namespace

void drawFilledCells(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content) {
    const std::function<int(Point)> layerAt = [&](Point point) {
        const int index =
            plan.cells == CellStyle::sloane ? std::min(content.indexAt(point), 0) : content.indexAt(point);
        return index >= 0 && content.colours[index].alpha != 0 ? index : -1;
    };
    std::map<int, std::vector<std::pair<Point, Coordinate>>> runs;
    plan.forEachCell([&](Point point) {
        const int layer = layerAt(point);
        if (layer < 0) return;
        if (layerAt(point - Point{1, 0}) != layer) runs[layer].emplace_back(point, 0);
        ++runs[layer].back().second;
    });
    RunTracer tracer(plan, layerAt);
    for (const auto& [layer, own] : runs) {
        for (const auto& [first, length] : own) canvas.polygon(tracer.trace(first, length));
        canvas.fill(content.colours[layer]);
    }
}

}  // namespace whorl
