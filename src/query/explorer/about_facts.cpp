// What can be said of a place, and of the game as a whole.
#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/answers/reports.hpp"
#include "query/explorer/exchange.hpp"
#include "query/explorer/whole_board.hpp"
#include "query/options/job.hpp"
#include "whorl/error.hpp"

namespace whorl::explorer {
namespace {

/// Whether the commas of a number part its thousands, as in 1,000,000.
bool isGrouped(const std::string& text) {
    const std::optional<std::int64_t> number = toInteger(replaced(text, ",", ""));
    return number && *number >= 1000 && grouped(*number) == text;
}

std::int64_t countIn(std::string_view given) {
    const std::string text(trimmed(given));
    return parseCount(isGrouped(text) ? replaced(text, ",", "") : text);
}

/// A number that is too large to read lies beyond the board like any other.
std::int64_t distanceIn(std::string_view given) {
    try {
        return countIn(given);
    } catch (const UsageError& error) {
        if (!std::string_view(error.what()).ends_with("is too large")) throw;
        return unbounded;
    }
}

/// Reads "1e18", "cell 1,000,000", "shell 500", "30,-40" or "(30, -40)". A number beyond the board gives its last cell.
Json placeIn(std::string_view given, const Subject& subject) {
    const std::string typed = replaced(folded(given), "\u2212", "-");
    const std::string text(trimmed(replaced(typed, {{'(', ""}, {')', ""}})));
    const BoardKind kind = subject.simulation.game().board;
    const Board& board = boardOf(kind);
    const Region whole(kind, wholeBoard(kind));
    const auto atNumber = [&](Cell cell) {
        return Json{{"point", explorer::toJson(pointOf(kind, std::min(cell, whole.end - 1)))},
                    {"beyond", cell >= whole.end}};
    };
    if (text.starts_with("shell"))
        return atNumber(board.firstCell(std::min(distanceIn(text.substr(5)), whole.wholeShells())));
    if (text.starts_with("cell")) return atNumber(distanceIn(text.substr(4)) - subject.firstNumber);
    const std::vector<std::string> parts = text.find(',') == std::string::npos ? words(text) : split(text, ',');
    if (parts.size() > 2 && text.find(',') != std::string::npos && !isGrouped(text))
        throw UsageError(fmt::format("{} is neither a cell's number nor X,Y", inQuotes(given)));
    if (parts.size() != 2) return atNumber(distanceIn(text) - subject.firstNumber);
    const Point point{parseSigned(parts[0]), parseSigned(parts[1])};
    if (isGrouped(typed)) {
        Json place = atNumber(countIn(text) - subject.firstNumber);
        place["orPoint"] = explorer::toJson(point);
        return place;
    }
    return atNumber(cellOf(kind, point));
}

/// JavaScript would round the largest numbers.
Json toJson(const CellInfo& cell, const Subject& subject) {
    Json json = cellJson(cell, subject);
    for (const char* const key : {"number", "turn"}) json[key] = json[key].dump();
    return json;
}

Json toJson(const Theorem& theorem, const Subject& subject) {
    Json json = theoremJson(theorem, namesOf(subject));
    json["empty_share"] = emptyShare(theorem.shares).text();
    json["words"] = theoremInWords(theorem, namesOf(subject));
    return json;
}

}  // namespace

void answerPlace(Exchange& exchange) {
    const Subject subject = exchange.subject();
    exchange.finish(placeIn(exchange.text("place"), subject));
}

void answerTurn(Exchange& exchange) {
    const Turn turn = countIn(exchange.text("turn"));
    if (turn > mostFrameCells) throw UsageError("the last turn that can be shown is 2*10^18");
    exchange.finish(std::to_string(turn));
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
