#include <fmt/format.h>

#include <cmath>
#include <fstream>

#include "core/analysis/settling.hpp"
#include "core/bits/kernels.hpp"
#include "core/grid/painter.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "files/files.hpp"
#include "files/output.hpp"
#include "jobs/recipe/picture.hpp"
#include "jobs/survey/log.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

Finding examine(const Survey& survey, std::int64_t index) {
    const Scene scene = readPicture(survey.game(index)).scene();
    Painter painter(scene.region, scene.scheme());
    std::vector<Counts> shells(scene.region.lastShell() + 1, Counts(survey.players + 1));
    try {
        play(scene, {.threads = 1}, [&](const Segment& segment) {
            painter.paint(segment);
            kernels::tally(segment.values, {0, segment.size}, shells[scene.region.board().shellOf(segment.first)]);
        });
    } catch (const SearchEnded&) {
        return {index};
    }
    const Settling settling =
        findSettling(std::span(shells).first(scene.region.wholeShells())).value_or(Settling{-1, 0, 0, {}});
    return {index, std::llround(1000 * visualInterest(painter.finish())), settling.from, settling.period};
}

}  // namespace

void playShard(const Survey& survey, Shard shard, const std::filesystem::path& folder, const Execution& execution) {
    std::vector<bool> known(survey.games());
    const Scene sample = readPicture(survey.game(0)).scene();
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
