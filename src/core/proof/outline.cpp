#include "core/proof/outline.hpp"

namespace whorl {

// Two shells apart, every board walks a side the same way.
Side::Side(const Board& onBoard, int number) : board(&onBoard), index(number) {
    const Run inner = onBoard.run(2, number);
    const Run outer = onBoard.run(4, number);
    const bool anticlockwise = cross(inner.start, inner.step) > 0;
    const Point moved =
        anticlockwise ? outer.start - inner.start : outer.pointAt(outer.end()) - inner.pointAt(inner.end());
    corner = {moved.x / 2, moved.y / 2};
    along = (anticlockwise ? 1 : -1) * inner.step;
    growth = (outer.length - inner.length) / 2;
}

Row Side::row(Shell shell) const {
    const Run run = board->run(shell, index);
    const Coordinate way = run.step == along ? 1 : -1;
    const Coordinate first = placeOf(run.start);
    return {Interval::between(first, first + way * (run.length - 1)), run.first - way * first, way};
}

Interval Outline::placesAt(const Side& side, Shell shell, const Band& band, Interval across) const {
    const Coordinate atCorner = cross(band.step, side.pointAt(shell, 0));
    return {ceilDiv(across.begin - atCorner, period), ceilDiv(across.end - atCorner, period)};
}

Interval Outline::placesOf(std::size_t wedge, Shell shell) const {
    const Side& side = wedges[wedge].side;
    return {placesAt(side, shell, bands[wedge], bands[wedge].across).end,
            placesAt(side, shell, bandAfter(wedge), bandAfter(wedge).across).begin};
}

std::vector<Side> Outline::sidesOf(std::size_t band) const {
    std::vector<Side> sides;
    for (const std::size_t wedge : {(band + bands.size() - 1) % bands.size(), band}) {
        if (wedge < wedges.size() && (sides.empty() || sides.back().index != wedges[wedge].side.index))
            sides.push_back(wedges[wedge].side);
    }
    return sides;
}

std::vector<Point> Outline::pointsOf(std::size_t band, Shell shell) const {
    std::vector<Point> points;
    for (const Side& side : sidesOf(band)) {
        const Interval places = placesAt(side, shell, bands[band], bands[band].across).meet(side.row(shell).places);
        for (Coordinate place = places.begin; place < places.end; ++place) points.push_back(side.pointAt(shell, place));
    }
    return points;
}

bool Outline::wellFormed(const Board& board) const {
    if (period < 1 || wedges.empty() || bands.size() != wedges.size() + (board.cornered() ? 1 : 0)) return false;
    std::size_t i = 0;
    for (int index = 0; index < board.sides(); ++index) {
        const Side side(board, index);
        if (side.row(2).way != side.row(2 + period).way) return false;
        if (i == wedges.size() || bands[i].step != side.pointAt(period, 0) || !bands[i].across.contains(0))
            return false;
        for (; i < wedges.size() && wedges[i].side.index == index; ++i) {
            if (side.shellOf(bandAfter(i).step) != period || bands[i].across.end < bands[i].across.begin) return false;
            if (growthOf(i) < 1 || wedges[i].width < 1 || growthOf(i) % wedges[i].width != 0) return false;
        }
        const Band& last = bands[i % bands.size()];
        if (last.step != side.pointAt(period, period * side.growth) || !last.across.contains(0)) return false;
    }
    return i == wedges.size();
}

}  // namespace whorl
