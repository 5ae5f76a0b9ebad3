#pragma once

#include "batch/survey/survey.hpp"
#include "system/output.hpp"

namespace whorl {

/// The findings of a survey by interest, and then the later that a game settles, the higher.
struct Ranking {
    Ranking(Survey played, std::vector<Finding> found);

    /// A game's place in the tables, as text. Ranks count from 0 here, and from 1 in print.
    struct Row {
        std::string rank, pieces, attacks, interest, settlesAt, period, lastsUntil;
        std::string options;  ///< Of a listed game: any besides its pieces and attacks, as on a command line.
    };

    [[nodiscard]] Game game(std::int64_t rank) const { return survey.game(findings[rank].game); }
    [[nodiscard]] Row row(std::int64_t rank) const;
    /// Of the best games, without the columns that are empty.
    [[nodiscard]] std::string table(std::int64_t games) const;
    void writeCsv(OutputFile& file) const;

    Survey survey;
    std::vector<Finding> findings;
};

// The contact sheets and the page that show the best games of a survey.

std::vector<std::string> pictureNames(std::int64_t games);

/// For the first `showing.top` games, all of which must have a score.
void writePictures(const Ranking& ranking, const Showing& showing, const std::filesystem::path& folder,
                   const Execution& execution);

}  // namespace whorl
