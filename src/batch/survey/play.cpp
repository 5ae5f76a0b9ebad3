#include <fmt/format.h>

#include <cmath>
#include <fstream>

#include "batch/survey/log.hpp"
#include "core/analysis/interest.hpp"
#include "core/analysis/verdict.hpp"
#include "core/grid/painter.hpp"
#include "core/simulation/scene.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "system/files.hpp"
#include "system/output.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// One play gives the picture, and serves the search for a proof.
Finding examine(const Survey& survey, std::int64_t index) {
    const Scene scene(survey.game(index), Frame::cells(survey.cells));
    const Execution alone{.threads = 1};
    Finding finding{index};
    try {
        Painter painter(scene.region, scene.scheme());
        ProofSearch search(scene.simulation.history(), survey.cells - 1, ProofSearch::Needs::last);
        play(scene, scene.region.stretch(), alone,
             {.segment = [&](const Segment& segment) { painter.paint(segment); },
              .watch = std::bind_front(&ProofSearch::offer, &search)});
        const Verdict verdict = verdictAtEdge(search, alone);
        finding.interest = std::llround(1000 * visualInterest(painter.finish()));
        if (verdict.theorem) {
            finding.settlesAt = verdict.theorem->fromShell;
            finding.period = verdict.theorem->period;
        }
        if (!verdict.interludes.empty() && verdict.interludes.back().firstChange)
            finding.lastsUntil = verdict.interludes.back().through;
    } catch (const SearchEnded&) {
        return {index};
    }
    return finding;
}

/// Throws if even one game would not fit in memory.
int threadsFor(const Survey& survey, const Execution& execution) {
    double bytes = 0;
    for (const Game& game : survey.examples()) {
        const Scene scene(game, Frame::cells(survey.cells));
        Painter::requireRoom(scene.region, scene.scheme());
        bytes = std::max(bytes, Painter::bytesFor(scene.region, scene.scheme()));
    }
    return threadsWithinMemory(execution, 3 * bytes);
}

}  // namespace

void playInto(const SurveyLog& log, const Survey& survey, const std::vector<std::int64_t>& games,
              const Execution& execution) {
    const int threads = threadsFor(survey, execution);
    makeFolder(log.path.parent_path());
    const bool fresh = log.findings.empty() && log.outdated.empty();
    if (fresh) writeFile(log.path, SurveyLog::heading(survey));
    if (!fresh) std::filesystem::resize_file(log.path, log.wholeBytes);
    std::ofstream out(log.path, std::ios::binary | std::ios::app);
    if (!fresh && !log.current) out << SurveyLog::heading(survey);
    Progress progress(execution, "surveying");
    parallelInOrder(std::ssize(games), threads, [&](std::int64_t i, int) -> Sequel {
        return [&, i, finding = examine(survey, games[i])] {
            if (!(out << SurveyLog::line(finding) << std::flush)) cannot("write", log.path);
            progress.reach(static_cast<double>(i + 1) / static_cast<double>(games.size()));
        };
    });
}

void playShard(const Survey& survey, Shard shard, const std::filesystem::path& folder, const Execution& execution) {
    std::vector<bool> known(survey.games());
    const SurveyLog log = SurveyLog::read(SurveyLog::pathOf(folder, shard));
    if (!log.survey.empty() && log.survey != survey.text()) {
        throw UsageError(fmt::format("{} holds another survey, {}; choose another folder", inQuotes(folder.string()),
                                     inQuotes(log.survey)));
    }
    for (const Finding& finding : log.findings) {
        if (Interval{0, std::ssize(known)}.contains(finding.game)) known[finding.game] = true;
    }
    std::vector<std::int64_t> wanted;
    for (std::int64_t game = shard.index - 1; game < std::ssize(known); game += shard.count) {
        if (!known[game]) wanted.push_back(game);
    }
    playInto(log, survey, wanted, execution);
}

}  // namespace whorl
