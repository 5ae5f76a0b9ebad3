#include "cli/command.hpp"
#include "core/game/rules.hpp"
#include "core/support/text.hpp"
#include "jobs/survey/survey.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

Survey surveyOf(const Request& request) {
    Survey survey;
    for (const Piece& each : pieces(request.value("pieces", "wazir,ferz,dabbaba,knight,alfil,dromedary,camel,zebra")))
        survey.pieces.push_back(each.name);
    survey.players = static_cast<int>(request.count("players", survey.players, 1, mostPlayers));
    survey.allAttacks = request.has("all-attacks");
    survey.board = folded(request.value("board", survey.board));
    survey.cells = request.count("cells", survey.cells, 1, mostCells);
    return survey;
}

}  // namespace

void runSurvey(const Request& request) {
    const std::string folder = request.required("output", "a folder for its results: -o DIR");
    const std::int64_t top = request.count("top", 20, 0, 2000);
    if (request.has("merge") && request.has("shard"))
        throw UsageError("--merge and --shard cannot be used together; merge once every shard has ended");
    if (!request.has("merge")) {
        const Survey survey = surveyOf(request);
        if (!request.has("shard")) claimResults(survey, folder, top, request.execution);
        playShard(survey, parseShard(request.value("shard", "1/1")), folder, request.execution);
    }
    if (!request.has("shard")) print(mergeSurvey(folder, top, request.execution));
}

}  // namespace whorl::cli
