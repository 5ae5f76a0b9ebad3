#include <fmt/format.h>

#include "batch/survey/log.hpp"
#include "batch/survey/ranking.hpp"
#include "core/support/text.hpp"
#include "query/options/job.hpp"
#include "system/delivery.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

constexpr const char* batch = "survey";
constexpr const char* csvName = "survey.csv";

std::vector<std::string> resultNames(std::int64_t gamesShown) {
    std::vector<std::string> names = pictureNames(gamesShown);
    names.insert(names.begin(), csvName);
    return names;
}

/// The logs in a folder, which are at least one, and all of one survey.
struct Logs {
    explicit Logs(const fs::path& folder) {
        for (const fs::path& path : SurveyLog::pathsIn(folder)) {
            all.push_back(SurveyLog::read(path));
            if (all.back().survey.empty()) {
                all.pop_back();
            } else if (all.back().survey != all.front().survey) {
                throw Error(
                    fmt::format("{} belongs to another survey than the logs before it", inQuotes(path.string())));
            }
        }
        if (all.empty()) throw Error(fmt::format("{} holds no survey", inQuotes(folder.string())));
        survey = Survey::fromText(all.front().survey);
        games = {0, survey.games()};
    }

    /// One for each game that has any.
    [[nodiscard]] std::vector<Finding> gathered(std::vector<Finding> SurveyLog::*kind) const {
        std::vector<bool> seen(games.size());
        std::vector<Finding> findings;
        for (const SurveyLog& log : all) {
            for (const Finding& finding : log.*kind) {
                if (!games.contains(finding.game) || seen[finding.game]) continue;
                seen[finding.game] = true;
                findings.push_back(finding);
            }
        }
        return findings;
    }

    /// By log, the games that have only an outdated finding. Throws if some game has none at all.
    [[nodiscard]] std::vector<std::vector<std::int64_t>> toPlayAgain() const {
        std::vector<bool> seen(games.size());
        for (const Finding& finding : gathered(&SurveyLog::findings)) seen[finding.game] = true;
        std::vector<std::vector<std::int64_t>> again;
        std::string unended;
        for (const SurveyLog& log : all) {
            again.emplace_back();
            for (const Finding& finding : log.outdated) {
                if (!games.contains(finding.game) || seen[finding.game]) continue;
                seen[finding.game] = true;
                again.back().push_back(finding.game);
            }
            if (log.wholeBytes < fs::file_size(log.path))
                unended = fmt::format(", and {} stops within a line", log.path.filename().string());
        }
        if (const std::int64_t played = std::count(seen.begin(), seen.end(), true); played < games.size()) {
            throw Error(fmt::format("only {} of {} have been played{}; finish every shard first", grouped(played),
                                    counted(games.size(), "game"), unended));
        }
        return again;
    }

    std::vector<SurveyLog> all;
    Survey survey;
    Interval games;
};

/// Throws before any game is played again if the results could not be written.
Ranking rankingIn(const fs::path& folder, const Showing& showing, const Execution& execution) {
    Logs logs(folder);
    const std::vector<std::vector<std::int64_t>> again = logs.toPlayAgain();
    claimResults(logs.survey, folder, showing, execution);
    if (!std::ranges::all_of(again, std::ranges::empty)) {
        note(execution, "these logs hold an earlier measure of interest, so their games are played again");
        for (std::size_t i = 0; i < again.size(); ++i) {
            if (!again[i].empty()) playInto(logs.all[i], logs.survey, again[i], execution);
        }
        logs = Logs(folder);
    }
    return {logs.survey, logs.gathered(&SurveyLog::findings)};
}

}  // namespace

void claimResults(const Survey& survey, const fs::path& folder, const Showing& showing, const Execution& execution) {
    const std::int64_t shown = std::min(showing.top, survey.games());
    for (const Game& game : survey.examples()) completed(Render{{.simulation = game, .palette = showing.palette}});
    requireFree(folder, batch, resultNames(shown), execution);
}

std::string mergeSurvey(const fs::path& folder, const Showing& showing, const Execution& execution) {
    const Ranking ranking = rankingIn(folder, showing, execution);
    const std::int64_t scored =
        std::ranges::count_if(ranking.findings, [](const Finding& finding) { return finding.interest >= 0; });
    const std::int64_t shown = std::min(showing.top, scored);
    Delivery results(folder, batch, resultNames(shown), execution);
    OutputFile csv(results.draft() / csvName);
    ranking.writeCsv(csv);
    writePictures(ranking, {shown, showing.palette}, results.draft(), execution);
    results.commit();
    return ranking.table(shown);
}

}  // namespace whorl
