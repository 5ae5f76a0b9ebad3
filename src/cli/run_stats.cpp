#include "cli/command.hpp"
#include "query/answers/reports.hpp"
#include "system/files.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {

void runStats(const Request& request) {
    if (request.json && request.csv) throw UsageError("--json and --csv cannot be used together; give one");
    std::vector<std::string> formats{request.json ? "json" : request.csv ? "csv" : "txt"};
    if (formats.front() == "txt") formats.insert(formats.end(), {"json", "csv", "pdf", "svg", "eps", "png", "tex"});
    const std::string path = request.output.value_or("");
    const std::string format = request.output ? formatFor(formats, path) : formats.front();
    if (format != "txt" && format != "json" && format != "csv") return runDraw(request);

    const Subject subject = request.subject();
    Results results(request);
    const Statistics counts =
        subject.simulation.statistics(frameOf(subject), {subject.view.turns, format == "csv"}, request.execution);
    results.write(format == "json"  ? statisticsJson(counts, namesOf(subject))
                  : format == "csv" ? statisticsCsv(counts)
                                    : statisticsTable(counts, namesOf(subject)));
    results.commit();
}

}  // namespace whorl::cli
