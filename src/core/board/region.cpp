#include "core/board/region.hpp"

#include <fmt/format.h>

#include <bit>

#include "core/board/segment.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// Visits enough of cells 0 to end - 1 to include the extremes in every direction.
template <typename Visit>
void forEachExtreme(const Board& board, Cell end, const Visit& include) {
    if (board.straight()) {
        for (Cell cell = board.firstCell(std::max<Shell>(board.shellOf(end - 1) - 1, 0)); cell < end;) {
            const Run run = board.runAt(cell);
            cell = std::min(run.end(), end);
            include(run.start);
            include(run.pointAt(cell - 1));
        }
        return;
    }
    for (const Window& square : squaresOf(board, {0, end})) include({square.right, square.top});
}

Cell cellsThrough(const Board& board, Shell last, std::string_view request) {
    const Shell most = board.shellOf(mostFrameCells) - (board.straight() ? 0 : 1);
    if (last <= most) return board.firstCell(last + 1);
    throw UsageError(fmt::format("{} would reach beyond cell 2*10^18; {}this board goes up to shell {}", request,
                                 board.straight() ? "" : "Hilbert shells double in side, so ", grouped(most)));
}

Shell outermostShell(const Board& board, const Window& window) {
    Shell outermost = 0;
    for (const Coordinate y : {window.bottom, window.top}) {
        for (const Coordinate column : {window.left, window.right}) {
            outermost = std::max(outermost, board.shellAt({column - board.shear(y), y}));
        }
    }
    return outermost;
}

}  // namespace

Region::Region(BoardKind boardKind, const Frame& frame)
    : kind(boardKind), windowed(frame.kind() == Frame::Kind::window) {
    if (windowed) {
        bounds = frame.rectangle();
        if (bounds.left > bounds.right || bounds.bottom > bounds.top)
            throw UsageError("the window's corners are the wrong way round");
        const bool vast = std::min(bounds.left, bounds.bottom) < -mostCoordinate ||
                          std::max(bounds.right, bounds.top) > mostCoordinate;
        end = cellsThrough(board(), vast ? unbounded : outermostShell(board(), bounds), "that window");
        if (board().cellAt(pointAt(bounds.right, bounds.top)) == offBoard) {
            throw UsageError("the window lies off this board, which has no negative coordinates");
        }
        doubledX = doubledXOf(board(), bounds);
        return;
    }
    if (frame.kind() == Frame::Kind::shells) {
        if (frame.size() < 0) throw UsageError("the number of shells cannot be negative");
        end = cellsThrough(board(), frame.size(), counted(frame.size(), "shell"));
    } else {
        if (frame.size() < 1) throw UsageError("there must be at least 1 cell");
        if (frame.size() > mostFrameCells) throw UsageError("a frame may have at most 2*10^18 cells");
        end = frame.size();
    }
    forEachExtreme(board(), end, [&](Point point) {
        const Coordinate column = board().column(point);
        bounds = hull(bounds, {column, point.y, column, point.y});
        const Coordinate doubled = board().doubledX(point);
        doubledX = doubledX.hull({doubled, doubled + 1});
    });
}

bool Region::contains(Point point) const {
    return bounds.contains(board().column(point), point.y) && Interval{0, end}.contains(board().cellAt(point));
}

Region Region::within(const Window& window) const {
    if (window == bounds) return *this;
    Region part = *this;
    part.bounds = window;
    part.doubledX = doubledXOf(board(), window);
    part.end = std::min(end, board().firstCell(outermostShell(board(), window) + 1));
    part.windowed = true;
    return part;
}

Interval Region::stretch() const {
    if (!windowed) return {0, end};
    constexpr Coordinate side = squareSegmentSide;
    constexpr Coordinate mostSquares = 1000;  // on a side
    if (board().straight() || std::max(bounds.width(), bounds.height()) > mostSquares * side) {
        const Point nearest = pointAt(std::clamp<Coordinate>(0, bounds.left, bounds.right),
                                      std::clamp<Coordinate>(0, bounds.bottom, bounds.top));
        return {board().firstCell(std::max<Shell>(board().shellAt(nearest) - 1, 0)), end};  // shear may add one
    }
    Interval cells;
    for (Coordinate y = std::max<Coordinate>(bounds.bottom, 0) / side * side; y <= bounds.top; y += side) {
        for (Coordinate x = std::max<Coordinate>(bounds.left, 0) / side * side; x <= bounds.right; x += side)
            cells = cells.hull(Interval{0, side * side}.shifted(board().cellAt({x, y}) / (side * side) * side * side));
    }
    return cells.meet({0, end});
}

Cell cellOf(BoardKind board, const Place& place) {
    const Point* const point = std::get_if<Point>(&place);
    const Board& path = boardOf(board);
    const bool vast =
        point != nullptr &&
        (!Window{-mostCoordinate, -mostCoordinate, mostCoordinate, mostCoordinate}.contains(point->x, point->y) ||
         path.shellAt(*point) > path.farthestShell());
    const Cell cell = vast ? unbounded : point != nullptr ? path.cellAt(*point) : std::get<Cell>(place);
    if (cell < 0 && point == nullptr) throw UsageError("that number comes before the first cell");
    if (cell < 0)
        throw UsageError(fmt::format("{},{} is off this board, which has no negative coordinates", point->x, point->y));
    if (cell > mostFrameCells || cell >= path.firstCell(path.farthestShell() + 1))
        throw UsageError("that place lies beyond cell 2*10^18, or beyond the last shell of this board");
    return cell;
}

Point pointOf(BoardKind board, const Place& place) { return boardOf(board).pointAt(cellOf(board, place)); }

bool Region::fillsBounds() const {
    if (!windowed) return bounds.width() * bounds.height() == end;
    return contains(pointAt(bounds.left, bounds.bottom)) && outermostShell(board(), bounds) < wholeShells();
}

}  // namespace whorl
