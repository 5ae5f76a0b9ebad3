#include "batch/survey/log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "core/support/text.hpp"
#include "system/files.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view signature = "whorl-survey 2 ";
constexpr std::string_view oldSignature = "whorl-survey 1 ";

std::optional<Finding> findingIn(const std::vector<std::string>& fields, bool current) {
    std::vector<std::int64_t> numbers;
    for (const std::string& field : fields) {
        const std::optional<std::int64_t> number = toInteger(field);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() != (current ? 5U : 4U)) return std::nullopt;
    return Finding{numbers[0], numbers[1], numbers[2], numbers[3], current ? numbers[4] : -1};
}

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
    SurveyLog log{path};
    std::ifstream in(path, std::ios::binary);
    std::int64_t number = 1;
    // The heading is written whole, but a later line without its end may have been cut short.
    for (std::string line; std::getline(in, line) && (log.survey.empty() || !in.eof()); ++number) {
        log.wholeBytes += line.size() + 1;
        const std::vector<std::string> fields = words(number == 1 ? withoutByteOrderMark(line) : line);
        if (fields.empty()) continue;
        const std::string text = joined(fields, " ");
        if (log.survey.empty() && (text.starts_with(signature) || text.starts_with(oldSignature))) {
            log.survey = text.substr(signature.size());
            log.current = text.starts_with(signature);
        } else if (!log.current && text.starts_with(signature) && text.substr(signature.size()) == log.survey) {
            log.current = true;
        } else if (const std::optional<Finding> finding = findingIn(fields, log.current);
                   finding && !log.survey.empty()) {
            (log.current ? log.findings : log.outdated).push_back(*finding);
        } else {
            throw Error(fmt::format("{}:{}: this is not a line of a survey's log", path.string(), number));
        }
    }
    return log;
}

std::string SurveyLog::heading(const Survey& survey) { return fmt::format("{}{}\n", signature, survey.text()); }

std::string SurveyLog::line(const Finding& finding) {
    return fmt::format("{} {} {} {} {}\n", finding.game, finding.interest, finding.settlesAt, finding.period,
                       finding.lastsUntil);
}

}  // namespace whorl
