#pragma once

#include <filesystem>
#include <optional>

#include "query/options/arguments.hpp"
#include "whorl/colour_grid.hpp"
#include "whorl/palette.hpp"
#include "whorl/recipe.hpp"

namespace whorl {

/// So many different games, picked at random. A larger sample with the same seed starts with the smaller one.
struct Sample {
    std::int64_t size = 1;
    std::int64_t seed = 1;
};

/// The listed games, or else every army of so many players from a set of pieces, in every turn order and perhaps under
/// every attack matrix. Or a sample of those.
struct Survey {
    std::vector<Game> listed = {};
    std::vector<Piece> pieces = {};
    int players = 2;
    bool allAttacks = false;
    BoardKind board = BoardKind::square;
    Cell cells = 1'000'000;
    std::optional<Sample> sample = {};

    /// Throws a UsageError if the survey is not valid or has too many games.
    [[nodiscard]] std::int64_t games() const;
    [[nodiscard]] Game game(std::int64_t index) const;
    /// Games that need as much memory and as many colours as any other.
    [[nodiscard]] std::vector<Game> examples() const { return listed.empty() ? std::vector{game(0)} : listed; }

    /// One line.
    [[nodiscard]] std::string text() const;
    static Survey fromText(std::string_view text);
};

struct Finding {
    std::int64_t game = 0;
    std::int64_t interest = -1;  ///< In thousandths; -1 if the game could not be played.
    Shell settlesAt = -1;        ///< -1 unless it is proved to settle.
    Shell period = 0;
    Shell lastsUntil = -1;  ///< -1 unless the pattern at the frame's edge is proved to end.
};

struct Shard {
    std::int64_t index = 1;
    std::int64_t count = 1;
};

/// "2/8"
Shard parseShard(std::string_view text);

/// How the best games are shown.
struct Showing {
    std::int64_t top = 20;
    Palette palette = {};  ///< If empty, the usual one.
};

/// Plays the shard's games that its log in the folder still lacks.
void playShard(const Survey& survey, Shard shard, const std::filesystem::path& folder, const Execution& execution);

/// Throws if the survey cannot be shown so, or if somebody else's files have the names of the results.
void claimResults(const Survey& survey, const std::filesystem::path& folder, const Showing& showing,
                  const Execution& execution);

/// Joins the logs in a folder into survey.csv, contact sheets and a page, and returns the best games as a table.
std::string mergeSurvey(const std::filesystem::path& folder, const Showing& showing, const Execution& execution);

}  // namespace whorl
