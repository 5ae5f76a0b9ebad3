#include "cli/command.hpp"
#include "jobs/recipe/formats.hpp"
#include "jobs/report/statistics_report.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {

void runStats(const Request& request) {
    if (request.has("json") && request.has("csv"))
        throw UsageError("--json and --csv cannot be used together; give one");
    const Picture picture = readPicture(request.recipe);
    std::vector<std::string> formats{request.has("json") ? "json" : request.has("csv") ? "csv" : "txt"};
    if (formats.front() == "txt") formats.insert(formats.end(), {"json", "csv", "pdf", "svg", "eps", "png"});
    const std::string path = request.value("output");
    const std::string format = request.has("output") ? formatFor(formats, path) : formats.front();
    if (format != "txt" && format != "json" && format != "csv") return draw(request.recipe, path, request.execution);

    Results results(request);
    const Statistics counts = statistics(picture.game, picture.frame, picture.view.turns, request.execution);
    results.write(format == "json"  ? statisticsJson(counts, picture.names)
                  : format == "csv" ? statisticsCsv(counts)
                                    : statisticsTable(counts, picture.names));
    results.commit();
}

}  // namespace whorl::cli
