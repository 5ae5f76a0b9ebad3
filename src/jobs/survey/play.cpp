#include <fmt/format.h>

#include <cmath>
#include <fstream>

#include "core/grid/painter.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "files/files.hpp"
#include "files/output.hpp"
#include "jobs/job/job.hpp"
#include "jobs/survey/log.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

Finding examine(const Survey& survey, std::int64_t index) {
    const Subject subject = readSubject(survey.game(index));
    const Execution alone{.threads = 1};
    try {
        const std::optional<Theorem> theorem = subject.simulation.prove(subject.frame, alone).theorem;
        const std::int64_t interest = std::llround(1000 * visualInterest(simulate(sceneOf(subject), alone)));
        return {index, interest, theorem ? theorem->fromShell : -1, theorem ? theorem->period : 0};
    } catch (const SearchEnded&) {
        return {index};
    }
}

}  // namespace

void playShard(const Survey& survey, Shard shard, const std::filesystem::path& folder, const Execution& execution) {
    std::vector<bool> known(survey.games());
    const Scene sample = sceneOf(readSubject(survey.game(0)));
    Painter::requireRoom(sample.region, sample.scheme());
    makeFolder(folder);
    const std::filesystem::path path = SurveyLog::pathOf(folder, shard);
    const SurveyLog log = SurveyLog::read(path);
    if (!log.survey.empty() && log.survey != survey.text()) {
        throw UsageError(
            fmt::format("{} holds another survey ({}); choose another folder", inQuotes(folder.string()), log.survey));
    }
    if (log.findings.empty()) {
        writeFile(path, SurveyLog::heading(survey));
    } else {
        std::filesystem::resize_file(path, log.wholeBytes);
    }
    for (const Finding& finding : log.findings) {
        if (Interval{0, std::ssize(known)}.contains(finding.game)) known[finding.game] = true;
    }
    std::vector<std::int64_t> wanted;
    for (std::int64_t game = shard.index - 1; game < std::ssize(known); game += shard.count) {
        if (!known[game]) wanted.push_back(game);
    }

    std::ofstream out(path, std::ios::binary | std::ios::app);
    Progress progress(execution, "surveying");
    const int threads = threadsWithinMemory(execution, 3 * Painter::bytesFor(sample.region, sample.scheme()));
    parallelInOrder(std::ssize(wanted), threads, [&](std::int64_t i, int) -> Sequel {
        return [&, i, finding = examine(survey, wanted[i])] {
            if (!(out << SurveyLog::line(finding) << std::flush)) cannot("write", path);
            progress.reach(static_cast<double>(i + 1) / static_cast<double>(wanted.size()));
        };
    });
}

}  // namespace whorl
