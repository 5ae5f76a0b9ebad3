#include "render/diagram/axes.hpp"
#include "render/diagram/diagram.hpp"
#include "render/diagram/symbols.hpp"

namespace whorl {
namespace {

/// Draws each cell's circle or slashes, if the style has them, and its label.
void drawCellDetail(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content) {
    const Board& board = plan.region.board();
    const Annotations& notes = content.notes;
    double widest = 0;
    std::size_t longest = 0;
    plan.forEachCell([&](Point point) {
        const std::string label = labelOf(plan.labels, board, point, content.indexAt(point), notes);
        if (label.size() >= longest) widest = std::max(widest, canvas.font().width(label, 1));
        longest = std::max(longest, label.size());
    });
    const double size = plan.labelSize(widest);

    plan.forEachCell([&](Point point) {
        const int index = content.indexAt(point);
        const std::string label = labelOf(plan.labels, board, point, index, notes);
        Colour beneath = content.colours[index].alpha == 0 ? plan.stationery.paper : content.colours[index];
        if (plan.cells == CellStyle::sloane) {
            const Symbols symbols{plan.centre(point), plan.pitch, plan.stationery,
                                  label.empty() ? 0 : canvas.font().digitHeight(size) / 2, board.hexagonal()};
            const std::size_t place = notes.placeOf(board.column(point), point.y);
            if (index != 0) beneath = symbols.drawCircle(canvas, notes.owners[place] - 1, content.colours[index]);
            for (int player = 0; index == 0 && player < content.scheme.players; ++player) {
                if ((notes.attackers[place] & only(player)) != 0)
                    symbols.drawSlash(canvas, player, content.scheme.players,
                                      content.colourOf(player, plan.stationery));
            }
        }
        if (!label.empty()) canvas.text(label, plan.centre(point), size, inkOn(beneath));
    });
}

}  // namespace

Figure boardFigure(const DiagramPlan& plan, DiagramContent content) {
    const auto draw = [plan, shared = std::make_shared<const DiagramContent>(std::move(content))](Canvas& canvas) {
        if (shared->image) {
            canvas.image(*shared->image, plan.board);
        } else {
            drawFilledCells(canvas, plan, *shared);
        }
        if (plan.cells == CellStyle::sloane) drawGridLines(canvas, plan);
        // Otherwise empty cells on the edge would run into the paper.
        const bool bare = plan.cells == CellStyle::filled && plan.region.fillsBounds() &&
                          !plan.region.board().hexagonal() && !plan.axes;
        if (bare) canvas.rectangle(plan.board.grown(0.15)).stroke({plan.stationery.tone(0.5), 0.3});
        drawOutlines(canvas, plan);
        if (plan.cells == CellStyle::sloane || plan.labels != Labels::none) drawCellDetail(canvas, plan, *shared);
        if (plan.path) drawPath(canvas, plan);
        if (plan.axes) drawAxes(canvas, plan);
        drawTurnMarks(canvas, plan, *shared);
        drawPointers(canvas, plan);
    };
    return {plan.width, plan.height, draw};
}

}  // namespace whorl
