#include "batch/pictures/draw.hpp"
#include "cli/command.hpp"
#include "query/answers/reports.hpp"
#include "system/files.hpp"

namespace whorl::cli {

void runProve(const Request& request) {
    const std::string path = request.output.value_or("");
    std::vector<std::string> formats = kindNamed("prove").formats;
    formats.insert(formats.begin(), "json");
    const std::string format = request.output ? formatFor(formats, path) : "";
    const Job job = request.job();
    const Subject& subject = *partOf<Subject>(job);
    // Opened before the search, so that a path that cannot be written is said at once.
    std::optional<OutputFile> file;
    if (!format.empty() && (format == "json" || !isStream(path))) file.emplace(path);
    const Verdict verdict = subject.simulation.prove(subject.frame, request.execution);
    if (format.empty() || !isStream(path)) {
        print(request.json      ? verdictJson(verdict, namesOf(subject))
              : verdict.theorem ? inWords(verdict, namesOf(subject))
                                : patternsInWords(verdict));
    }
    requireTheorem(verdict);
    if (format == "json") {
        file->write(certificate(subject.simulation, subject.frame, request.execution));
        file->commit();
    } else if (!format.empty()) {
        file.reset();
        draw(job, request.recipe, path, request.execution);
    }
}

}  // namespace whorl::cli
