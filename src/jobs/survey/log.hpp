#pragma once

#include "jobs/survey/survey.hpp"

namespace whorl {

/// What one shard has found: a line that names the survey, then a line per game, added as it ends.
struct SurveyLog {
    std::string survey;
    std::vector<Finding> findings;
    std::uintmax_t wholeBytes = 0;  ///< Without a last line that an interruption cut short.

    static std::filesystem::path pathOf(const std::filesystem::path& folder, Shard shard);
    static std::vector<std::filesystem::path> pathsIn(const std::filesystem::path& folder);
    /// Empty if there is no such file.
    static SurveyLog read(const std::filesystem::path& path);
    static std::string heading(const Survey& survey);
    static std::string line(const Finding& finding);
};

}  // namespace whorl
