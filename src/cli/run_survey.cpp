#include <fmt/format.h>

#include "batch/survey/game_list.hpp"
#include "batch/survey/survey.hpp"
#include "cli/command.hpp"
#include "core/game/rules.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

void refuseTogether(bool both, std::string_view option, std::string_view other, std::string_view why) {
    if (both) throw UsageError(fmt::format("--{} and --{} cannot be used together; {}", option, other, why));
}

Survey surveyOf(const Request& request) {
    const char* const army = request.pieces ? "pieces" : request.players ? "players" : "all-attacks";
    refuseTogether(request.games && (request.pieces || request.players || request.allAttacks), "games", army,
                   "the file says what is played");
    if (request.seed && !request.sample) throw UsageError("--seed picks a sample; give --sample N too");
    Survey survey{.allAttacks = request.allAttacks, .board = request.board};
    survey.cells = request.cells.value_or(survey.cells);
    if (request.sample) survey.sample = {*request.sample, request.seed.value_or(1)};
    if (request.games) {
        survey.listed = readGameList(*request.games, survey.board);
        return survey;
    }
    survey.pieces = pieces(request.pieces.value_or("wazir,ferz,dabbaba,knight,alfil,dromedary,camel,zebra"));
    survey.players = request.players.value_or(survey.players);
    return survey;
}

}  // namespace

void runSurvey(const Request& request) {
    const std::string folder = request.required(request.output, "a folder for its results: -o DIR");
    Showing showing;
    showing.top = request.top.value_or(showing.top);
    if (request.palette) showing.palette = palette(*request.palette);
    refuseTogether(request.merge && request.shard, "merge", "shard", "merge once every shard has ended");
    if (!request.merge) {
        const Survey survey = surveyOf(request);
        if (!request.shard) claimResults(survey, folder, showing, request.execution);
        playShard(survey, parseShard(request.shard.value_or("1/1")), folder, request.execution);
    }
    if (!request.shard) print(mergeSurvey(folder, showing, request.execution));
}

}  // namespace whorl::cli
