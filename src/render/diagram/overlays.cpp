// The lines that are drawn over a diagram's cells.
#include <cmath>

#include "render/diagram/diagram.hpp"
#include "render/raster/outlines.hpp"

namespace whorl {
namespace {

Spot between(Spot a, Spot b, double share) { return {std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share)}; }

double pointerWidth(const DiagramPlan& plan) { return std::clamp(0.06 * plan.pitch, 0.9, 2.0); }

/// A small arrowhead on the edge between two cells, where no label is.
void addArrowhead(Canvas& canvas, Spot from, Spot to) {
    const Spot base = between(from, to, 0.43);
    const Spot side{(to.y - from.y) * 0.07, (from.x - to.x) * 0.07};
    canvas.polygon(std::array{between(from, to, 0.59), Spot{base.x + side.x, base.y + side.y},
                              Spot{base.x - side.x, base.y - side.y}});
}

void drawBox(Canvas& canvas, const DiagramPlan& plan, const Box& box) {
    const Extent extent = extentOf(plan.region.board(), box.window);
    const Spot corner = plan.toPage({extent.left, extent.top});
    const Pen pen{Stationery::accent, pointerWidth(plan)};
    Rect rect{corner.x, corner.y, extent.width() * plan.pitch, extent.height() * plan.pitch};
    rect = rect.grown(std::max(0.0, (4 - std::max(rect.width, rect.height)) / 2));  // a speck would be missed
    canvas.rectangle(rect).strokeWithHalo(pen, white);
    if (box.label.empty()) return;

    // A tab on the top edge, or under the box if there is no room above, or else within it.
    // Among labels it straddles the edge, where it hides none of them.
    const bool labelled = plan.labels != Labels::none;
    const double tabHeight = Stationery::textSize + 2;
    const double natural = canvas.font().width(box.label, Stationery::textSize) + 4;
    const double shrink = std::min({1.0, plan.width / natural, labelled ? 0.55 * plan.pitch / tabHeight : 1.0});
    Rect tab{rect.x - pen.width / 2, 0, natural * shrink, tabHeight * shrink};
    tab.x = std::clamp(tab.x, 0.0, std::max(plan.width - tab.width, 0.0));
    const double bottom = rect.y + rect.height;
    tab.y = rect.y >= tab.height                                      ? rect.y - tab.height
            : bottom + tab.height <= plan.board.y + plan.board.height ? bottom
                                                                      : rect.y;
    if (labelled)
        tab.y =
            std::clamp((rect.y >= tab.height / 2 ? rect.y : bottom) - tab.height / 2, 0.0, plan.height - tab.height);
    canvas.rectangle(tab).fill(Stationery::accent);
    canvas.text(box.label, tab.centre(), Stationery::textSize * shrink, white);
}

}  // namespace

void drawGridLines(Canvas& canvas, const DiagramPlan& plan) {
    plan.forEachCell([&](Point point) { canvas.polygon(plan.shape(point)); });
    canvas.stroke({plan.stationery.tone(0.35), std::clamp(0.016 * plan.pitch, 0.25, 1.0), Pen::Ends::round});
}

void drawOutlines(Canvas& canvas, const DiagramPlan& plan) {
    const OutlinePen outlines(plan.outlines, plan.region);
    const Colour colour =
        plan.outlines.colour.value_or(plan.cells == CellStyle::sloane ? plan.stationery.ink() : outlines.colour);
    const Pen pen{colour, std::clamp(0.05 * plan.pitch, 0.5, 2.0),
                  plan.region.board().hexagonal() ? Pen::Ends::round : Pen::Ends::square};
    // A far shell's edges are much longer than Cairo's fixed-point coordinates can hold.
    const Rect near = plan.board.grown(longestPage);
    const auto onPage = [&](Spot spot) {
        const Spot placed = plan.toPage(spot);
        return Spot{std::clamp(placed.x, near.x, near.x + near.width),
                    std::clamp(placed.y, near.y, near.y + near.height)};
    };
    canvas.clippedTo(plan.board.grown(pen.width / 2), [&] {
        for (const Shell shell : outlines.shells) {
            forEachOutlineEdge(plan.region.board(), shell, plan.extent, plan.pitch > 1 || plan.region.windowed,
                               [&](Spot from, Spot to) { canvas.line(onPage(from), onPage(to)); });
            canvas.stroke(pen);
        }
    });
}

void drawPath(Canvas& canvas, const DiagramPlan& plan) {
    const Board& board = plan.region.board();
    const bool labelled = plan.labels != Labels::none;
    const Colour colour = plan.cells == CellStyle::sloane ? Stationery::accent : OutlinePen({}, plan.region).colour;
    plan.forEachCell([&](Point point) {
        const Point next = board.pointAt(board.cellAt(point) + 1);
        if (!plan.region.contains(next)) return;
        if (labelled) {
            addArrowhead(canvas, plan.centre(point), plan.centre(next));
        } else {
            canvas.line(plan.centre(point), plan.centre(next));
        }
    });
    if (labelled) {
        canvas.fill(Stationery::accent);
    } else {
        canvas.stroke({colour, 0.08 * plan.pitch, Pen::Ends::round});
    }
}

Pen lastPiecePen(double pitch) { return {{0xF0, 0xA8, 0x00}, 0.09 * pitch}; }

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
        Pen pen = nextCellPen(plan.pitch, content.colourOf(player, plan.stationery), player);
        pen.width *= spacing / 0.14;
        canvas.polygon(plan.shape(*cell, 0.92 - spacing * earlier)).stroke(pen);
    }
}

void drawPointers(Canvas& canvas, const DiagramPlan& plan) {
    constexpr double smallestMark = 7;
    for (const Box& box : plan.boxes) drawBox(canvas, plan, box);
    for (const Point mark : plan.marks) {
        if (plan.pitch >= smallestMark) {
            canvas.polygon(plan.shape(mark));
        } else {
            canvas.circle(plan.centre(mark), smallestMark / 2 + plan.pitch / 3);
        }
        canvas.strokeWithHalo({Stationery::accent, pointerWidth(plan)}, white);
    }
}

}  // namespace whorl
