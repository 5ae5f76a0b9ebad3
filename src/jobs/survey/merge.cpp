#include <fmt/format.h>

#include <map>

#include "core/support/text.hpp"
#include "files/delivery.hpp"
#include "files/escape.hpp"
#include "jobs/draw/old_folders.hpp"
#include "jobs/job/job.hpp"
#include "jobs/recipe/editing.hpp"
#include "jobs/recipe/recipe_text.hpp"
#include "jobs/survey/log.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t perSheet = 20;
constexpr const char* batch = "survey";
constexpr const char* csvName = "survey.csv";

std::string sheetName(std::int64_t number) { return fmt::format("sheet-{}.png", number); }

std::vector<std::string> resultNames(std::int64_t gamesShown) {
    std::vector<std::string> names{csvName};
    for (std::int64_t sheet = 1; sheet <= ceilDiv(gamesShown, perSheet); ++sheet) names.push_back(sheetName(sheet));
    return names;
}

struct Ranking {
    Survey survey;
    std::vector<Finding> findings;
};

/// By interest, and then the later that a game settles, the higher.
Ranking rankingIn(const fs::path& folder) {
    std::string described;
    std::string unended;
    std::map<std::int64_t, Finding> findings;
    for (const fs::path& path : SurveyLog::pathsIn(folder)) {
        const SurveyLog log = SurveyLog::read(path);
        if (!described.empty() && log.survey != described)
            throw Error(fmt::format("{} belongs to another survey than the logs before it", inQuotes(path.string())));
        if (log.wholeBytes < fs::file_size(path)) unended = path.filename().string();
        described = log.survey;
        for (const Finding& finding : log.findings) findings.emplace(finding.game, finding);
    }
    if (described.empty()) throw Error(fmt::format("{} holds no survey", inQuotes(folder.string())));
    Ranking ranking{Survey::fromText(described), {}};
    const std::int64_t games = ranking.survey.games();
    for (const auto& [game, finding] : findings) {
        if (game >= 0 && game < games) ranking.findings.push_back(finding);
    }
    if (std::ssize(ranking.findings) < games) {
        throw Error(fmt::format("only {} of {} have been played{}; finish every shard first",
                                grouped(std::ssize(ranking.findings)), counted(games, "game"),
                                unended.empty() ? "" : fmt::format(", and {} stops within a line", unended)));
    }
    std::ranges::stable_sort(ranking.findings, std::greater(), [](const Finding& finding) {
        return std::pair(finding.interest, finding.settlesAt < 0 ? unbounded : finding.settlesAt);
    });
    return ranking;
}

std::vector<std::string> rowOf(const Ranking& ranking, std::int64_t rank) {
    const Finding& finding = ranking.findings[rank];
    const Recipe game = ranking.survey.game(finding.game);
    const bool settled = finding.settlesAt >= 0;
    return {std::to_string(rank + 1),
            valueOf(game, "pieces"),
            valueOf(game, "attacks"),
            finding.interest < 0 ? "" : fmt::format("{:.3f}", static_cast<double>(finding.interest) / 1000),
            settled ? std::to_string(finding.settlesAt) : "",
            settled ? std::to_string(finding.period) : ""};
}

void writeCsv(const Ranking& ranking, OutputFile& file) {
    file.write("rank,pieces,attacks,interest,settles_at,period\n");
    for (std::int64_t rank = 0; rank < std::ssize(ranking.findings); ++rank) {
        std::vector<std::string> row = rowOf(ranking, rank);
        // A spreadsheet would take a leading minus for a formula, and whorl ignores the space.
        row[1] = quoteForCsv(row[1].starts_with('-') ? fmt::format(" {}", row[1]) : row[1]);
        row[2] = quoteForCsv(joined(split(row[2], ','), ", "));
        file.write(joined(row, ",") + '\n');
    }
    file.commit();
}

Recipe sheetOf(const Ranking& ranking, Interval ranks) {
    Recipe sheet{"plate", {{"columns", "5"}, {"width", "250mm"}, {"dpi", "200"}, {"legend", "false"}}};
    for (std::int64_t rank = ranks.begin; rank < ranks.end; ++rank) {
        const std::vector<std::string> row = rowOf(ranking, rank);
        Recipe panel = ranking.survey.game(ranking.findings[rank].game);
        panel.options.insert({{"labels", "none"},
                              {"style", "filled"},
                              {"axes", "false"},
                              {"title", fmt::format("{} {}\nrank {}, interest {}", joined(split(row[1], ','), ", "),
                                                    row[2], row[0], row[3])}});
        sheet.options.emplace("panel", encodeRecipe(panel));
    }
    return sheet;
}

/// A table from the first release is whorl's if the logs give just that table.
void adoptOldResults(const fs::path& folder) {
    if (!fs::exists(folder / csvName) || !Ledger(folder).namesIn(batch).empty()) return;
    std::string expected;
    try {
        OutputFile memory(&expected);
        writeCsv(rankingIn(folder), memory);
    } catch (const Error&) {
        return;
    }
    std::vector<std::string> names = oldPictures(folder, sheetName);
    if (hashOfText(expected) == hashOfFile(folder / csvName)) names.emplace_back(csvName);
    adopt(folder, batch, names);
}

}  // namespace

void claimResults(const Survey& survey, const fs::path& folder, std::int64_t top, const Execution& execution) {
    adoptOldResults(folder);
    requireFree(folder, resultNames(std::min(top, survey.games())), execution);
}

std::string mergeSurvey(const fs::path& folder, std::int64_t top, const Execution& execution) {
    const Ranking ranking = rankingIn(folder);
    const std::int64_t scored =
        std::ranges::count_if(ranking.findings, [](const Finding& finding) { return finding.interest >= 0; });
    const Interval best{0, std::min(top, scored)};
    adoptOldResults(folder);
    Delivery results(folder, batch, resultNames(best.end), execution);
    OutputFile csv(results.draft() / csvName);
    writeCsv(ranking, csv);
    for (std::int64_t first = 0; first < best.end; first += perSheet) {
        draw(sheetOf(ranking, best.meet({first, first + perSheet})), results.draft() / sheetName(first / perSheet + 1),
             execution);
    }
    results.commit();

    Table rows{{"Rank", "Pieces", "Attacks", "Interest", "Settles at", "Period"}};
    for (std::int64_t rank = 0; rank < best.end; ++rank) rows.push_back(rowOf(ranking, rank));
    return best.empty() ? "" : aligned(rows);
}

}  // namespace whorl
