// What can be said of a place, and of the game as a whole.
#include <fmt/format.h>

#include "core/support/text.hpp"
#include "explorer/exchange.hpp"
#include "explorer/whole_board.hpp"
#include "jobs/job/job.hpp"
#include "jobs/proof/theorem_report.hpp"
#include "whorl/error.hpp"

namespace whorl::explorer {
namespace {

/// Reads "1e18", "cell 1,000,000", "shell 500", "30,-40" or "(30, -40)".
Place placeIn(std::string_view given, const Subject& subject) {
    const std::string text(trimmed(replaced(replaced(folded(given), "\u2212", "-"), {{'(', ""}, {')', ""}})));
    const auto countAfter = [&](std::string_view word) {
        return parseCount(replaced(trimmed(text.substr(word.size())), {{',', ""}}));
    };
    const BoardKind board = subject.simulation.game().board;
    if (text.starts_with("shell")) {
        const Shell shell = countAfter("shell");
        if (const Shell last = wholeBoard(board).size(); shell > last)
            throw UsageError(fmt::format("this board goes up to shell {}", grouped(last)));
        return boardOf(board).firstCell(shell);
    }
    if (text.starts_with("cell")) return countAfter("cell") - subject.firstNumber;
    const std::vector<std::string> parts = text.find(',') == std::string::npos ? words(text) : split(text, ',');
    if (parts.size() == 2) return Point{parseSigned(parts[0]), parseSigned(parts[1])};
    return countAfter("") - subject.firstNumber;
}

Json toJson(const CellInfo& cell, const Subject& subject) {
    return {{"number", std::to_string(cell.number + subject.firstNumber)},
            {"x", cell.point.x},
            {"y", cell.point.y},
            {"shell", cell.shell},
            {"owner", cell.owner},
            {"seat", cell.seat},
            {"turn", std::to_string(cell.turn)},
            {"hole", cell.hole}};
}

Json toJson(const Theorem& theorem, const Subject& subject) {
    Json shares = Json::array();
    for (const Fraction share : theorem.shares) shares.push_back(share.text());
    Json rays = Json::array();
    for (const Theorem::Band& band : theorem.bands) {
        rays.push_back({{"direction", explorer::toJson(band.direction)}, {"first", band.first}, {"end", band.end}});
    }
    return {{"fromShell", theorem.fromShell},
            {"period", theorem.period},
            {"shares", shares},
            {"rays", rays},
            {"wedges", theorem.wedges.size()},
            {"words", theoremInWords(theorem, namesOf(subject))}};
}

}  // namespace

void answerPlace(Exchange& exchange) {
    const Subject subject = exchange.subject();
    exchange.finish(toJson(pointOf(subject.simulation.game().board, placeIn(exchange.text("place"), subject))));
}

void answerCell(Exchange& exchange) {
    const Subject subject = exchange.subject();
    const Point point{exchange.integer("x", -mostCoordinate, mostCoordinate),
                      exchange.integer("y", -mostCoordinate, mostCoordinate)};
    Json result = toJson(subject.simulation.cell(point, exchange.execution), subject);
    result["blockers"] = Json::array();
    for (const Blocker& blocker : subject.simulation.blockers(point, exchange.execution))
        result["blockers"].push_back({{"seat", blocker.seat}, {"piece", toJson(blocker.piece, subject)}});
    exchange.finish(result);
}

void answerCounts(Exchange& exchange) {
    const Subject subject = exchange.subject();
    const Statistics statistics =
        subject.simulation.statistics(frameOf(subject), {.turns = subject.view.turns}, exchange.execution);
    Json counts = Json::array();
    for (const Cell count : statistics.total) counts.push_back(std::to_string(count));
    exchange.finish(counts);
}

void answerTheorem(Exchange& exchange) {
    const Subject subject = exchange.subject();
    const Verdict verdict = subject.simulation.prove(subject.frame, exchange.execution);
    exchange.finish({{"theorem", verdict.theorem ? toJson(*verdict.theorem, subject) : Json()},
                     {"notCovered", verdict.notCovered},
                     {"searchedThrough", verdict.searchedThrough}});
}

}  // namespace whorl::explorer
