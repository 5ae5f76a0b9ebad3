#include "query/answers/reports.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"

namespace whorl {
namespace {

std::string pieceInWords(const CellInfo& cell, const Subject& subject) {
    return fmt::format("a {} of {}, {}", subject.simulation.game().pieces[cell.seat - 1].name,
                       plainNamesOf(subject)[cell.owner - 1],
                       cell.turn == 0 ? "put there at the start" : "placed on turn " + grouped(cell.turn));
}

}  // namespace

CellInfo cellAt(Place place, const Subject& subject, const Execution& execution) {
    if (Cell* const number = std::get_if<Cell>(&place)) *number -= subject.firstNumber;
    return subject.simulation.cell(place, execution);
}

std::string inWords(const CellInfo& cell, const Subject& subject, const Execution& execution) {
    const Game& game = subject.simulation.game();
    std::string text = fmt::format("Cell {} at ({}, {}), in shell {}, ", grouped(cell.number + subject.firstNumber),
                                   cell.point.x, cell.point.y, grouped(cell.shell));
    if (!hasPlayers(game)) return text + fmt::format("has the value {}.\n", cell.owner);
    if (cell.owner != 0) return text + fmt::format("holds {}.\n", pieceInWords(cell, subject));
    text += cell.hole ? "is a hole.\n" : "is empty.\n";
    for (const Blocker& blocker : subject.simulation.blockers(cell.number, execution)) {
        const int player = game.teams.empty() ? blocker.seat : game.teams[blocker.seat - 1];
        const std::string line =
            fmt::format("  {} was kept off by ({}, {}): {}.\n", plainNamesOf(subject)[player - 1],
                        blocker.piece.point.x, blocker.piece.point.y, pieceInWords(blocker.piece, subject));
        if (text.find(line) == std::string::npos) text += line;
    }
    return text;
}

Json cellJson(const CellInfo& cell, const Subject& subject) {
    return {{"number", cell.number + subject.firstNumber},
            {"x", cell.point.x},
            {"y", cell.point.y},
            {"shell", cell.shell},
            {"owner", cell.owner},
            {"seat", cell.seat},
            {"turn", cell.turn},
            {"hole", cell.hole}};
}

}  // namespace whorl
