#pragma once

#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "query/options/options.hpp"
#include "system/output.hpp"

namespace whorl::cli {

/// What the user asked of a command.
struct Request : Arguments {
    Recipe recipe;  ///< The options that describe a picture or a game. It stands on its own.
    Execution execution;

    /// Throws a UsageError that the command needs `what` if the argument is missing.
    [[nodiscard]] std::string required(const std::optional<std::string>& argument, std::string_view what) const;

    /// Gives simulations as --keep and --no-skip ask. The recipes are checked first, so that bad ones make no file.
    [[nodiscard]] Simulator simulator(const std::vector<Recipe>& recipes) const;
    /// For a command that draws, and for one that plays.
    [[nodiscard]] Job job() const { return readJob(recipe, simulator({recipe})); }
    [[nodiscard]] Subject subject() const { return readSubject(recipe, simulator({recipe})); }
};

struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view examples;
    void (*run)(const Request& request);
};

const std::vector<Command>& commands();

/// Reads the command line and runs its command.
void run(int argc, char** argv);

/// The help of a command, or of the program if it is null, around the parser's list of options.
std::string helpFor(const Command* command, std::string options);

/// Draws the request's recipe to -o, or else to a new file, whose name it reports.
void runDraw(const Request& request);
void runAnimate(const Request& request);
void runStats(const Request& request);
void runProve(const Request& request);
void runCell(const Request& request);
void runTerms(const Request& request);
void runFriendly(const Request& request);
void runPlies(const Request& request);
void runGallery(const Request& request);
void runSurvey(const Request& request);
void runExplore(const Request& request);
void runInfo(const Request& request);
void runList(const Request& request);

/// Text for the file of -o if there is one, and otherwise for standard output.
class Results {
public:
    explicit Results(const Request& request) {
        if (request.output) file_.emplace(*request.output);
    }

    void write(std::string_view text) { file_ ? file_->write(text) : print(text); }
    void commit() {
        if (file_) file_->commit();
    }

private:
    std::optional<OutputFile> file_;
};

/// Opens whorl-NAME.so, which stays open, and finds a symbol in it.
void* loadFromModule(std::string_view name, const char* symbol);

}  // namespace whorl::cli
