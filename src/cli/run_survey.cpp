#include <fmt/format.h>

#include "batch/survey/game_list.hpp"
#include "batch/survey/survey.hpp"
#include "cli/command.hpp"
#include "core/game/rules.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

void refuseWith(const Request& request, const char* option, std::initializer_list<const char*> others,
                std::string_view why) {
    for (const char* const other : others) {
        if (request.has(option) && request.has(other))
            throw UsageError(fmt::format("--{} and --{} cannot be used together; {}", option, other, why));
    }
}

Survey surveyOf(const Request& request) {
    refuseWith(request, "games", {"pieces", "players", "all-attacks"}, "the file says what is played");
    if (request.has("seed") && !request.has("sample")) throw UsageError("--seed picks a sample; give --sample N too");
    Survey survey;
    survey.board = static_cast<BoardKind>(choose("board", request.value("board", "square"), boardNames()));
    survey.cells = request.count("cells", survey.cells, 1, mostCells);
    if (request.has("sample"))
        survey.sample = {request.count("sample", 1, 1, mostSurveyed), request.count("seed", 1, 0, unbounded)};
    if (request.has("games")) {
        survey.listed = readGameList(request.value("games"), survey.board);
        return survey;
    }
    survey.pieces = pieces(request.value("pieces", "wazir,ferz,dabbaba,knight,alfil,dromedary,camel,zebra"));
    survey.players = static_cast<int>(request.count("players", survey.players, 1, mostPlayers));
    survey.allAttacks = request.has("all-attacks");
    return survey;
}

}  // namespace

void runSurvey(const Request& request) {
    const std::string folder = request.required("output", "a folder for its results: -o DIR");
    Showing showing;
    showing.top = request.count("top", showing.top, 0, 2000);
    if (request.has("palette")) showing.palette = palette(request.value("palette"));
    refuseWith(request, "merge", {"shard"}, "merge once every shard has ended");
    if (!request.has("merge")) {
        const Survey survey = surveyOf(request);
        if (!request.has("shard")) claimResults(survey, folder, showing, request.execution);
        playShard(survey, parseShard(request.value("shard", "1/1")), folder, request.execution);
    }
    if (!request.has("shard")) print(mergeSurvey(folder, showing, request.execution));
}

}  // namespace whorl::cli
