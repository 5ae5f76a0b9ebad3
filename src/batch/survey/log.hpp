#pragma once

#include "batch/survey/survey.hpp"

namespace whorl {

/// What one shard has found: a heading that names the survey, then a line per game, added as it ends.
/// A log of format 1 goes on under a second heading.
struct SurveyLog {
    std::filesystem::path path;
    std::string survey = {};
    std::vector<Finding> findings = {};
    std::vector<Finding> outdated = {};  ///< From format 1, which had another measure and guessed at settling.
    bool current = false;                ///< Whether it has a heading of today's format.
    std::uintmax_t wholeBytes = 0;       ///< Without a last line that an interruption cut short.

    static std::filesystem::path pathOf(const std::filesystem::path& folder, Shard shard);
    static std::vector<std::filesystem::path> pathsIn(const std::filesystem::path& folder);
    /// Empty if there is no such file.
    static SurveyLog read(const std::filesystem::path& path);
    static std::string heading(const Survey& survey);
    static std::string line(const Finding& finding);
};

/// Plays some games of a survey and adds them to its log.
void playInto(const SurveyLog& log, const Survey& survey, const std::vector<std::int64_t>& games,
              const Execution& execution);

}  // namespace whorl
