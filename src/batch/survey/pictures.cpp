#include "batch/survey/ranking.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "query/answers/exploring.hpp"
#include "query/options/job.hpp"
#include "query/options/option_values.hpp"
#include "query/options/recipe_text.hpp"
#include "raster/colour_table.hpp"
#include "system/files.hpp"
#include "text/built_in.hpp"
#include "text/escape.hpp"

namespace whorl {
namespace {

constexpr std::int64_t perSheet = 20;
constexpr std::int64_t thumbnailSide = 500;
constexpr const char* pageName = "index.html";

std::string thumbnailName(std::int64_t rank) { return fmt::format("thumbnails/{}.png", rank + 1); }

Subject subjectAt(const Ranking& ranking, std::int64_t rank, const Showing& showing) {
    return {.simulation = ranking.game(rank), .frame = Frame::cells(ranking.survey.cells), .palette = showing.palette};
}

std::string titleOf(const Ranking::Row& row) {
    return joined(words(joined({replaced(row.pieces, ",", ", "), row.attacks, row.options}, " ")), " ");
}

Plate sheetOf(const Ranking& ranking, Interval ranks, const Showing& showing) {
    Plate sheet{
        .panels = {}, .columns = 5, .page = {.width = parseLength("250mm"), .legend = false}, .png = {.dpi = 200}};
    for (std::int64_t rank = ranks.begin; rank < ranks.end; ++rank) {
        const Ranking::Row row = ranking.row(rank);
        sheet.panels.emplace_back(
            Diagram{.subject = subjectAt(ranking, rank, showing),
                    .style = {.cells = CellStyle::filled, .labels = Labels::none, .axes = false},
                    .page = {.title = fmt::format("{}\nrank {}, interest {}", titleOf(row), row.rank, row.interest)}});
    }
    return sheet;
}

std::string factsOf(const Finding& finding) {
    if (finding.settlesAt >= 0)
        return fmt::format("Proved to settle from shell {}, with period {}.", grouped(finding.settlesAt),
                           grouped(finding.period));
    if (finding.lastsUntil >= 0) return fmt::format("Its pattern lasts until shell {}.", grouped(finding.lastsUntil));
    return {};
}

std::string cardOf(const Ranking& ranking, std::int64_t rank, const Showing& showing) {
    const Job job = completed(Render{subjectAt(ranking, rank, showing)});
    const Subject& subject = *partOf<Subject>(job);
    const IndexScheme scheme = sceneOf(subject).scheme();
    const Ranking::Row row = ranking.row(rank);
    return filledIn(
        builtInFile("data/survey-card.html"),
        {{"rank", row.rank},
         {"thumbnail", thumbnailName(rank)},
         {"title", escapeMarkup(titleOf(row))},
         {"interest", row.interest},
         {"facts", factsOf(ranking.findings[rank])},
         {"key", scheme.hasPlayers() ? keyAsHtml(scheme, colourTable(scheme, subject.palette), namesOf(subject)) : ""},
         {"explore", filledIn(builtInFile("data/explore-command.html"),
                              {{"command", escapeMarkup(commandLine(*exploring(recipeOf(job))))}})},
         {"command", escapeMarkup(commandLine(recipeOf(job), fmt::format("rank-{}.png", row.rank)))}});
}

std::string sheetName(std::int64_t number) { return fmt::format("sheet-{}.png", number); }

std::string pageOf(const Ranking& ranking, const Showing& showing) {
    std::string cards;
    for (std::int64_t rank = 0; rank < showing.top; ++rank) cards += cardOf(ranking, rank, showing);
    const std::string title = fmt::format("A survey of {}", counted(std::ssize(ranking.findings), "game"));
    const std::string count =
        fmt::format("The best {} at {}", grouped(showing.top), counted(ranking.survey.cells, "cell"));
    return filledIn(builtInFile("data/gallery.html"), {{"title", title}, {"count", count}, {"cards", cards}});
}

}  // namespace

std::vector<std::string> pictureNames(std::int64_t games) {
    std::vector<std::string> names;
    for (std::int64_t sheet = 1; sheet <= ceilDiv(games, perSheet); ++sheet) names.push_back(sheetName(sheet));
    for (std::int64_t rank = 0; rank < games; ++rank) names.push_back(thumbnailName(rank));
    if (games > 0) names.emplace_back(pageName);
    return names;
}

void writePictures(const Ranking& ranking, const Showing& showing, const std::filesystem::path& folder,
                   const Execution& execution) {
    if (showing.top == 0) return;
    makeFolder((folder / thumbnailName(0)).parent_path());
    const std::int64_t sheets = ceilDiv(showing.top, perSheet);
    Progress progress(execution, "drawing");
    for (std::int64_t sheet = 0; sheet < sheets; ++sheet) {
        const Interval ranks = Interval{0, showing.top}.meet({sheet * perSheet, (sheet + 1) * perSheet});
        draw(sheetOf(ranking, ranks, showing), folder / sheetName(sheet + 1), execution);
        parallelFor(ranks.size(), threadCount(execution), [&](std::int64_t i, int) {
            draw(Render{.subject = subjectAt(ranking, ranks.begin + i, showing),
                        .fit = Fit{{thumbnailSide, thumbnailSide}}},
                 folder / thumbnailName(ranks.begin + i), {.threads = 1});
        });
        progress.reach(static_cast<double>(sheet + 1) / static_cast<double>(sheets));
    }
    writeFile(folder / pageName, pageOf(ranking, showing));
}

}  // namespace whorl
