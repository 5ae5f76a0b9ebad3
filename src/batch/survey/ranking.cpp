#include "batch/survey/ranking.hpp"

#include <fmt/format.h>

#include "batch/survey/game_list.hpp"
#include "core/support/numbers.hpp"
#include "core/support/text.hpp"
#include "query/options/recipe_text.hpp"
#include "query/options/spelling.hpp"
#include "text/escape.hpp"

namespace whorl {
namespace {

std::string otherOptionsOf(const Game& game) {
    const std::string command = commandLine(without(gameRecipe(game), {"pieces", "attacks"}));
    return command.substr(std::min(command.find("--"), command.size()));
}

/// A spreadsheet would take a leading minus for a formula, and whorl ignores the space.
std::string asCsvText(const std::string& text) { return quoteForCsv(text.starts_with('-') ? ' ' + text : text); }

}  // namespace

Ranking::Ranking(Survey played, std::vector<Finding> found) : survey(std::move(played)), findings(std::move(found)) {
    std::ranges::sort(findings, std::greater(), [](const Finding& finding) {
        return std::tuple(finding.interest, finding.settlesAt < 0 ? unbounded : finding.settlesAt, -finding.game);
    });
}

Ranking::Row Ranking::row(std::int64_t rank) const {
    const Finding& finding = findings[rank];
    const Game played = game(rank);
    std::vector<std::string> attacks;
    for (const std::vector<bool>& victims : played.attacks) attacks.push_back(spelt(victims));
    const bool settles = finding.settlesAt >= 0;
    return {std::to_string(rank + 1),
            piecesText(played.pieces),
            joined(attacks, ","),
            finding.interest < 0 ? "" : fmt::format("{:.3f}", static_cast<double>(finding.interest) / 1000),
            settles ? std::to_string(finding.settlesAt) : "",
            settles ? std::to_string(finding.period) : "",
            finding.lastsUntil < 0 ? "" : std::to_string(finding.lastsUntil),
            survey.listed.empty() ? "" : otherOptionsOf(played)};
}

std::string Ranking::table(std::int64_t games) const {
    Table rows{{"Rank", "Pieces", "Attacks", "Interest", "Settles at", "Period", "Pattern until", "Options"}};
    for (std::int64_t rank = 0; rank < games; ++rank) {
        const Row its = row(rank);
        rows.push_back(
            {its.rank, its.pieces, its.attacks, its.interest, its.settlesAt, its.period, its.lastsUntil, its.options});
    }
    for (std::ptrdiff_t column = std::ssize(rows.front()); column-- > 0;) {
        const auto hasEntry = [column](const std::vector<std::string>& cells) { return !cells[column].empty(); };
        if (std::any_of(rows.begin() + 1, rows.end(), hasEntry)) continue;
        for (std::vector<std::string>& cells : rows) cells.erase(cells.begin() + column);
    }
    return games == 0 ? "" : aligned(rows);
}

void Ranking::writeCsv(OutputFile& file) const {
    const auto writeLine = [&](const std::vector<std::string>& cells) { file.write(joined(cells, ",") + '\n'); };
    writeLine({"rank", "pieces", "attacks", "interest", "settles_at", "period", "pattern_until", "options"});
    for (std::int64_t rank = 0; rank < std::ssize(findings); ++rank) {
        const Row its = row(rank);
        writeLine({its.rank, asCsvText(its.pieces), asCsvText(replaced(its.attacks, ",", ", ")), its.interest,
                   its.settlesAt, its.period, its.lastsUntil, its.options.empty() ? "" : asCsvText(its.options)});
    }
    file.commit();
}

}  // namespace whorl
