#pragma once

#include <filesystem>
#include <optional>

#include "whorl/colour_grid.hpp"
#include "whorl/recipe.hpp"
#include "whorl/statistics.hpp"

namespace whorl {

/// Every army of so many players from a set of pieces, in every turn order, perhaps under every attack matrix.
struct Survey {
    std::vector<std::string> pieces;
    int players = 2;
    bool allAttacks = false;
    std::string board = "square";
    Cell cells = 1'000'000;

    /// Throws a UsageError if the survey is not valid or has too many games.
    [[nodiscard]] std::int64_t games() const;
    /// As a diagram.
    [[nodiscard]] Recipe game(std::int64_t index) const;

    [[nodiscard]] std::string text() const;
    static Survey fromText(std::string_view text);
};

struct Finding {
    std::int64_t game = 0;
    std::int64_t interest = -1;  ///< In thousandths; -1 if the game could not be played.
    Shell settlesAt = -1;        ///< -1 if it was not observed to.
    Shell period = 0;
};

struct Shard {
    std::int64_t index = 1;
    std::int64_t count = 1;
};

/// "2/8"
Shard parseShard(std::string_view text);

/// The variety of textures, in bits, times the share of neighbouring blocks with the same texture.
/// A texture is each colour's share of a block, to the nearest sixth.
double visualInterest(const ColourGrid& grid);

/// Plays the shard's games that its log in the folder still lacks.
void playShard(const Survey& survey, Shard shard, const std::filesystem::path& folder, const Execution& execution);

/// Throws if somebody else's files have the names of the results.
void claimResults(const Survey& survey, const std::filesystem::path& folder, std::int64_t top,
                  const Execution& execution);

/// Joins the logs in a folder into survey.csv and contact sheets, and returns the best games as a table.
std::string mergeSurvey(const std::filesystem::path& folder, std::int64_t top, const Execution& execution);

}  // namespace whorl
