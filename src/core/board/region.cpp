#include "core/board/region.hpp"

#include <fmt/format.h>

#include <bit>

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
    for (Cell cell = 0; cell < end;) {
        const Cell block = squareBlockAt(cell, end - cell);
        const Coordinate within = (Coordinate{1} << std::countr_zero(static_cast<std::uint64_t>(block)) / 2) - 1;
        const Point point = board.pointAt(cell);
        include({point.x | within, point.y | within});
        cell += block;
    }
}

Cell cellsThrough(const Board& board, Shell last, std::string_view request) {
    const Shell most = board.shellOf(mostCells) - 1;
    if (last <= most) return board.firstCell(last + 1);
    throw UsageError(fmt::format("{} would play more than 10^15 cells; {}this board goes up to shell {}", request,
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
        const bool vast =
            std::min(bounds.left, bounds.bottom) < -mostCells || std::max(bounds.right, bounds.top) > mostCells;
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
        if (frame.size() > mostCells) throw UsageError("a job may play at most 10^15 cells");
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

bool Region::fillsBounds() const {
    if (!windowed) return bounds.width() * bounds.height() == end;
    return contains(pointAt(bounds.left, bounds.bottom)) && outermostShell(board(), bounds) < wholeShells();
}

}  // namespace whorl
