#include "jobs/survey/survey.hpp"

#include <fmt/format.h>

#include <set>

#include "core/support/text.hpp"
#include "jobs/job/job.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::int64_t mostGames = 10'000'000;

}  // namespace

std::int64_t Survey::games() const {
    if (std::set(pieces.begin(), pieces.end()).size() < pieces.size()) throw UsageError("--pieces lists a piece twice");
    for (const std::string& name : pieces)
        readJob({"diagram", {{"pieces", name}, {"board", board}, {"cells", std::to_string(cells)}}});
    std::int64_t count = 1;
    for (int factor = 0; factor < players * (allAttacks ? players + 1 : 1); ++factor) {
        count *= factor < players ? std::ssize(pieces) : 2;
        if (count > mostGames)
            throw UsageError(fmt::format("a survey may have at most {}; choose fewer pieces or players",
                                         counted(mostGames, "game")));
    }
    return count;
}

Recipe Survey::game(std::int64_t index) const {
    Recipe recipe{"diagram", {{"cells", std::to_string(cells)}}};
    if (board != "square") recipe.options.emplace("board", board);
    std::vector<std::string> rows(players, std::string(players, '0'));
    for (int entry = players * players; allAttacks && entry-- > 0; index /= 2)
        rows[entry / players][entry % players] = index % 2 == 0 ? '0' : '1';
    if (allAttacks) recipe.options.emplace("attacks", joined(rows, ","));
    std::vector<std::string> army(players);
    for (int player = players; player-- > 0; index /= std::ssize(pieces))
        army[player] = pieces[index % std::ssize(pieces)];
    recipe.options.emplace("pieces", joined(army, ","));
    return recipe;
}

std::string Survey::text() const {
    return fmt::format("{} {} {} {} {}", joined(pieces, ","), players, allAttacks ? "all" : "default", board, cells);
}

Survey Survey::fromText(std::string_view text) {
    const std::vector<std::string> words = split(text, ' ');
    if (words.size() != 5) throw UsageError(fmt::format("{} does not describe a survey", inQuotes(text)));
    return {split(words[0], ','), static_cast<int>(parseCount(words[1], 1, mostPlayers)), words[2] == "all", words[3],
            parseCount(words[4])};
}

Shard parseShard(std::string_view text) {
    const std::vector<std::string> parts = split(text, '/');
    const Shard shard{toInteger(parts.front()).value_or(0), toInteger(parts.back()).value_or(0)};
    if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count || shard.count > mostGames) {
        throw UsageError(fmt::format("--shard {} is not I/N with I from 1 to N", inQuotes(text)));
    }
    return shard;
}

}  // namespace whorl
