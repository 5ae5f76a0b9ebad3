#include "jobs/survey/log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view signature = "whorl-survey 1 ";

}  // namespace

fs::path SurveyLog::pathOf(const fs::path& folder, Shard shard) {
    return folder / fmt::format("shard-{}-of-{}.log", shard.index, shard.count);
}

std::vector<fs::path> SurveyLog::pathsIn(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().filename().string().starts_with("shard-") && entry.path().extension() == ".log")
            paths.push_back(entry.path());
    }
    std::ranges::sort(paths);
    return paths;
}

SurveyLog SurveyLog::read(const fs::path& path) {
    SurveyLog log;
    std::ifstream in(path, std::ios::binary);
    std::int64_t number = 1;
    for (std::string line; std::getline(in, line) && !in.eof(); ++number) {
        log.wholeBytes += line.size() + 1;
        Finding finding;
        if (number == 1 && line.starts_with(signature)) {
            log.survey = trimmed(line.substr(signature.size()));
        } else if (number > 1 && std::istringstream(line) >> finding.game >> finding.interest >> finding.settlesAt >>
                                     finding.period) {
            log.findings.push_back(finding);
        } else {
            throw Error(fmt::format("{}:{}: this is not a line of a survey's log", path.string(), number));
        }
    }
    return log;
}

std::string SurveyLog::heading(const Survey& survey) { return fmt::format("{}{}\n", signature, survey.text()); }

std::string SurveyLog::line(const Finding& finding) {
    return fmt::format("{} {} {} {}\n", finding.game, finding.interest, finding.settlesAt, finding.period);
}

}  // namespace whorl
