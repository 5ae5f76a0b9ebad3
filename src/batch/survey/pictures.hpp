#pragma once

#include "batch/survey/ranking.hpp"

/// The contact sheets and the page that show the best games of a survey.
namespace whorl {

std::vector<std::string> pictureNames(std::int64_t games);

/// For the first `showing.top` games, all of which must have a score.
void writePictures(const Ranking& ranking, const Showing& showing, const std::filesystem::path& folder,
                   const Execution& execution);

}  // namespace whorl
