#include <utility>

#include "core/support/progress.hpp"
#include "print/diagram/diagram.hpp"
#include "print/diagram/plan.hpp"
#include "print/diagram/symbols.hpp"

namespace whorl {
namespace {

/// Draws each cell's circle or slashes, if the style has them, and its label.
void drawCellDetail(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content) {
    const Board& board = plan.region.board();
    const Annotations& notes = content.notes;
    Progress progress(canvas.execution(), "drawing cells");
    double widest = 0;
    std::size_t longest = 0;
    plan.forEachCell([&](Point point) {
        const std::string label = labelOf(plan.labels, board, point, content.indexAt(point), notes);
        progress.tick();
        if (label.size() >= longest) widest = std::max(widest, widthOfLabel(label, canvas.font()));
        longest = std::max(longest, label.size());
    });
    const double size = plan.labelSize(widest);
    const double leading = 1.05 * size;

    // The labels of a row are set together, the black ones and then the white.
    std::array<std::vector<std::pair<std::string, Spot>>, 2> waiting;
    Coordinate row = plan.region.bounds.top;
    const auto finishRow = [&] {
        canvas.texts(std::exchange(waiting[0], {}), size, black);
        canvas.texts(std::exchange(waiting[1], {}), size, white);
        progress.reach(static_cast<double>(plan.region.bounds.top - row) /
                       static_cast<double>(plan.region.bounds.height()));
    };
    plan.forEachCell([&](Point point) {
        if (std::exchange(row, point.y) != point.y) finishRow();
        const int index = content.indexAt(point);
        const std::string label = labelOf(plan.labels, board, point, index, notes);
        const std::vector<std::string> lines = linesOf(label);
        const double rise = leading * static_cast<double>(lines.size() - 1) / 2;
        Colour beneath = content.colours[index].alpha == 0 ? plan.settings.paper : content.colours[index];
        if (plan.cells == CellStyle::sloane && !content.isHole(point)) {
            const Symbols symbols{plan.centre(point), plan.pitch, plan.settings,
                                  label.empty() ? 0 : rise + canvas.font().digitHeight(size) / 2,
                                  !board.shape().formsColumns()};
            const std::size_t place = content.placeOf(plan.region, point);
            if (index != 0) {
                symbols.drawCircle(canvas, notes.owners[place] - 1, content.colours[index]);
                beneath = Symbols::inside(notes.owners[place] - 1, content.colours[index], plan.settings);
            }
            for (int player = 0; index == 0 && player < content.scheme.players; ++player) {
                if ((notes.attackers[place] & only(player)) != 0)
                    symbols.drawSlash(canvas, player, content.scheme.players, content.colourOf(player, plan.settings));
            }
        }
        Spot anchor{plan.centre(point).x, plan.centre(point).y - rise};
        for (const std::string& line : lines) {
            if (!line.empty()) waiting.at(inkOn(beneath) == black ? 0 : 1).emplace_back(line, anchor);
            anchor.y += leading;
        }
    });
    finishRow();
}

}  // namespace

Figure boardFigure(const DiagramPlan& plan, DiagramContent content) {
    const auto draw = [plan, shared = std::make_shared<const DiagramContent>(std::move(content))](Canvas& canvas) {
        if (shared->image) {
            canvas.image(*shared->image, plan.board);
        } else {
            drawFilledCells(canvas, plan, *shared);
        }
        drawHoles(canvas, plan, *shared);
        if (plan.cells == CellStyle::sloane || plan.grid) {
            drawGridLines(canvas, plan);
        } else {
            drawBorder(canvas, plan);
        }
        drawOutlines(canvas, plan);
        if (plan.cells == CellStyle::sloane || plan.labels != Labels::none) drawCellDetail(canvas, plan, *shared);
        drawSigns(canvas, plan, *shared);
        if (plan.axes) drawAxes(canvas, plan);
        drawTurnMarks(canvas, plan, *shared);
        drawPointers(canvas, plan);
        if (plan.style.path) drawPath(canvas, plan, *shared);
        drawTags(canvas, plan);
    };
    return {plan.width, plan.height, draw};
}

}  // namespace whorl
