#include "cli/command.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/options/simulations.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

constexpr std::string_view introduction =
    "whorl draws spiral chessboard patterns (OEIS A392177).\n\n"
    "  The cells of an infinite board are numbered along a square spiral from 0.\n"
    "  Black and Red take turns to put a knight on the lowest free cell that no enemy attacks.\n"
    "  Pieces never move. Far from the centre, vast patterns appear.\n\n";

}  // namespace

std::string Request::required(const std::optional<std::string>& argument, std::string_view what) const {
    if (!argument || argument->empty()) throw UsageError(fmt::format("{} needs {}", recipe.command, what));
    return *argument;
}

Simulator Request::simulator(const std::vector<Recipe>& recipes) const {
    const bool skip = !noSkip;
    if (!keep) return [skip](const Game& game) { return Simulation(game, {.skip = skip}); };
    int different = 0;
    const Simulator counting = sharing([&](const Game& game) {
        ++different;
        return Simulation(game);
    });
    for (const Recipe& one : recipes) {
        if (findOption(one.command, "pieces") != nullptr) readSubject(one, counting);
        if (findOption(one.command, "pieces") == nullptr) readJob(one, counting);
    }
    const std::filesystem::path path = *keep;
    if (std::error_code none; output && (path == *output || equivalent(path, *output, none)))
        throw UsageError("--keep and -o name the same file");
    const std::function<std::shared_ptr<Archive>()> archive =
        different > 1 ? sharedCheckpointFile(path) : [path] { return checkpointFile(path); };
    return [skip, archive](const Game& game) { return Simulation(game, {.skip = skip, .archive = archive()}); };
}

// The introduction and the examples bypass CLI11, whose newer versions would break their lines.
std::string helpFor(const Command* command, std::string options) {
    constexpr std::string_view noise = "{false}";
    options = replaced(std::move(options), noise, std::string(noise.size(), ' '));
    const std::string_view list = trimmed(options);
    if (command != nullptr)
        return fmt::format("{}\n\nExamples:\n  {}\n", list, joined(split(command->examples, '\n'), "\n  "));
    std::string examples;
    for (const Command& each : commands()) examples += fmt::format("  {}\n", split(each.examples, '\n').front());
    return fmt::format("{}{}\n\nExamples:\n{}\n'whorl COMMAND --help' shows a command's options.\n", introduction, list,
                       examples);
}

}  // namespace whorl::cli
