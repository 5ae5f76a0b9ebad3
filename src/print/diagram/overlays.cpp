// The lines that are drawn over a diagram's cells.
#include <cmath>

#include "print/diagram/diagram.hpp"
#include "raster/grid_raster.hpp"

namespace whorl {
namespace {

/// A small arrowhead on the edge between two cells, where no label is.
void addArrowhead(Canvas& canvas, Spot from, Spot to, double pitch) {
    const double unit = pitch / std::hypot(to.x - from.x, to.y - from.y);
    if (unit < 0.7) return;  // the numbering jumps
    const Spot base = between(from, to, 0.5 - 0.08 * unit);
    const Spot side{(to.y - from.y) * 0.08 * unit, (from.x - to.x) * 0.08 * unit};
    canvas.polygon(std::array{between(from, to, 0.5 + 0.1 * unit), Spot{base.x + side.x, base.y + side.y},
                              Spot{base.x - side.x, base.y - side.y}});
}

/// The cell after one, along a way.
Point nextAlong(const Board& board, const Way& way, Point point) {
    const Point next = board.pointAt(board.cellAt({dot(point, way.across), dot(point, way.up)}) + 1);
    return next.x * way.across + next.y * way.up;
}

}  // namespace

void drawGridLines(Canvas& canvas, const DiagramPlan& plan) {
    plan.forEachCell([&](Point point) { canvas.polygon(plan.shape(point)); });
    const Colour colour = plan.settings.tone(plan.cells == CellStyle::sloane ? 0.3 : 0.4);
    canvas.stroke({colour, plan.lineWidth(0.016, 1), Pen::Ends::round});
}

// Without it, empty cells on the edge would run into the paper.
void drawBorder(Canvas& canvas, const DiagramPlan& plan) {
    const Board& board = plan.region.board();
    const Pen pen{plan.settings.tone(0.5), plan.settings.lineAmong(longestPage), Pen::Ends::square};
    if (!board.shape().formsColumns()) return;
    if (plan.region.fillsBounds()) {
        if (!plan.axes) canvas.rectangle(plan.board.grown(pen.width / 2)).stroke(pen);
        return;
    }
    if (plan.embedded) return;
    const std::span<const Point> neighbours = board.shape().neighbours;
    plan.forEachCell([&](Point point) {
        for (std::size_t edge = 0; edge < neighbours.size(); ++edge) {
            if (plan.region.contains(point + neighbours[edge])) continue;
            const std::vector<Spot> corners = plan.shape(point);
            canvas.line(corners[edge], corners[(edge + 1) % corners.size()]);
        }
    });
    canvas.stroke(pen);
}

void drawOutlines(Canvas& canvas, const DiagramPlan& plan) {
    const OutlinePen outlines(plan.outlines, plan.region);
    const Colour colour =
        plan.outlines.colour.value_or(plan.cells == CellStyle::sloane ? plan.settings.ink() : outlines.colour);
    const Pen pen{colour, std::clamp(0.05 * plan.pitch, plan.settings.lineAmong(longestPage), 2.0),
                  plan.region.board().shape().formsColumns() ? Pen::Ends::square : Pen::Ends::round};
    // A far shell's edges are much longer than Cairo's fixed-point coordinates can hold.
    const Rect near = plan.board.grown(longestPage);
    const auto onPage = [&](Spot spot) {
        const Spot placed = plan.toPage(spot);
        return Spot{std::clamp(placed.x, near.x, near.x + near.width),
                    std::clamp(placed.y, near.y, near.y + near.height)};
    };
    canvas.rectangle(plan.board.grown(pen.width / 2)).clipped([&] {
        for (const Shell shell : outlines.shells) {
            forEachOutlineEdge(plan.region.board(), shell, plan.extent, plan.pitch > 1 || plan.region.windowed,
                               [&](Spot from, Spot to) { canvas.line(onPage(from), onPage(to)); });
            canvas.stroke(pen);
        }
    });
}

// Several spirals run side by side, each in a lane of its own.
void drawPath(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content) {
    const bool labelled = plan.labels != Labels::none;
    const Colour usual =
        plan.cells == CellStyle::sloane || labelled ? PageSettings::accent : OutlinePen({}, plan.region).colour;
    const double lanes = static_cast<double>(content.ways.size());
    const double laneWidth = std::min(0.26, 0.8 / lanes);
    double aside = -(lanes - 1) / 2 * laneWidth * plan.pitch;
    for (const Way& way : content.ways) {
        plan.forEachCell([&](Point point) {
            const Point next = nextAlong(plan.region.board(), way, point);
            if (!plan.region.contains(next)) return;
            // An arrowhead moves only along its edge.
            const Spot shift{labelled && next.y == point.y ? 0 : aside, labelled && next.x == point.x ? 0 : aside};
            const Spot from{plan.centre(point).x + shift.x, plan.centre(point).y + shift.y};
            const Spot to{plan.centre(next).x + shift.x, plan.centre(next).y + shift.y};
            if (labelled) {
                addArrowhead(canvas, from, to, plan.pitch);
            } else {
                canvas.line(from, to);
            }
        });
        const Colour colour = way.player ? content.colourOf(*way.player, plan.settings) : usual;
        const Pen pen{colour, plan.lineWidth(std::min(0.08, laneWidth / 4), longestPage), Pen::Ends::round};
        if (labelled) {
            canvas.fillWithHalo(colour, {plan.settings.paper, plan.lineWidth(0.03, 2 * haloWidth), Pen::Ends::round});
        } else if (way.player) {
            canvas.strokeWithHalo(pen, plan.settings.paper);
        } else {
            canvas.stroke(pen);
        }
        aside += laneWidth * plan.pitch;
    }
}

Pen lastPiecePen(double pitch) { return {{0xF0, 0xA8, 0x00}, std::max(0.09 * pitch, thinLine)}; }

Pen nextCellPen(double pitch, Colour colour, int player) {
    const double dash = pitch * 0.2 / (player % 3 + 1);
    return {colour, 0.05 * pitch, Pen::Ends::flat, {player % 2 == 0 ? dash : dash / 2, 0.06 * pitch}};
}

void drawTurnMarks(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content) {
    const Annotations& notes = content.notes;
    if (notes.lastPlaced) canvas.polygon(plan.shape(*notes.lastPlaced, 0.98)).stroke(lastPiecePen(plan.pitch));
    for (int player = 0; player < std::ssize(notes.nextCells); ++player) {
        const std::optional<Point> cell = notes.nextCells[player];
        if (!cell) continue;
        // Players who want the same cell get frames within each other.
        const double sharers = static_cast<double>(std::ranges::count(notes.nextCells, cell));
        const double earlier =
            static_cast<double>(std::count(notes.nextCells.begin(), notes.nextCells.begin() + player, cell));
        const double spacing = std::min(0.14, 0.28 / sharers);
        Pen pen = nextCellPen(plan.pitch, content.colourOf(player, plan.settings), player);
        pen.width = std::max(pen.width * spacing / 0.14, plan.settings.lineAmong(plan.pitch));
        canvas.polygon(plan.shape(*cell, 0.92 - spacing * earlier)).stroke(pen);
    }
}

}  // namespace whorl
