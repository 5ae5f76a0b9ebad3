#include "core/simulation/turn_limit.hpp"

#include "core/proof/texture.hpp"

namespace whorl {

std::vector<ShownPart> shownParts(const Rules& rules, const Formula& formula, Interval cells,
                                  std::optional<Turn> turns) {
    std::vector<Cell> ends(rules.count(), cells.end);
    for (int seat = 0; turns && seat < rules.count(); ++seat) {
        const Cell placed = ceilDiv(*turns - seat, rules.count());
        ends[seat] = firstWhere(cells, [&](Cell cell) { return formula.before(cell)[seat] >= placed; });
    }
    std::vector<ShownPart> parts;
    for (; !cells.empty(); cells.begin = parts.back().cells.end) {
        ShownPart& part = parts.emplace_back(ShownPart{cells, ownersOfSeats(rules)});
        for (int seat = 0; seat < rules.count(); ++seat) {
            if (ends[seat] <= cells.begin) part.owners[seat + 1] = 0;
            if (ends[seat] > cells.begin) part.cells.end = std::min(part.cells.end, ends[seat]);
        }
    }
    return parts;
}

Formula emptyFormula(const Rules& rules) {
    const Board& board = rules.board();
    Outline outline{2, {}, {}};
    for (int index = 0; index < board.sides(); ++index) {
        outline.wedges.push_back({Side(board, index), 1});
        outline.bands.push_back({outline.wedges.back().side.pointAt(outline.period, 0), {0, 1}});
    }
    if (const Side last = outline.wedges.back().side; board.cornered())
        outline.bands.push_back({last.pointAt(outline.period, outline.period * last.growth), {0, 1}});
    std::vector<Segment> shells;
    for (Shell shell = emptyFormulaBase; shell < emptyFormulaBase + outline.period; ++shell) {
        const Cell size = board.firstCell(shell + 1) - board.firstCell(shell);
        shells.push_back(
            {board.firstCell(shell), size, Planes(rules.ownerDepth(), size), std::vector<Cell>(rules.count())});
    }
    return {Pattern(board, std::move(outline), shells), unbounded};
}

}  // namespace whorl
