#include <fmt/format.h>

#include "cli/command.hpp"
#include "core/support/text.hpp"
#include "print/pages/page_drawing.hpp"
#include "print/puzzles/figures.hpp"
#include "puzzles/friendly/friendly.hpp"
#include "puzzles/plies/plies.hpp"
#include "system/files.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

/// Text is wanted beside a file, but not after output that may itself have gone to standard output.
bool wantsText(const Request& request) { return !request.output || !isStream(*request.output); }

std::string asText(const friendly::Problem& problem, const friendly::Solution& solution) {
    std::string text = fmt::format("minimum: {}\n", solution.colouring.count());
    if (solution.optimalColourings) text += fmt::format("solutions: {}\n", *solution.optimalColourings);
    for (std::int64_t y = 0; y < problem.size.height; ++y) {
        for (std::int64_t x = 0; x < problem.size.width; ++x) text += solution.colouring.at(x, y) ? '#' : '.';
        text += '\n';
    }
    return text;
}

// Millions of squares would take gigabytes as a tree of JSON values.
std::string asJson(const friendly::Problem& problem, const friendly::Solution& solution) {
    std::string text = fmt::format(R"({{"width": {}, "height": {}, "need": {}, "minimum": {}, )", problem.size.width,
                                   problem.size.height, problem.need, solution.colouring.count());
    if (solution.optimalColourings) text += fmt::format(R"("solutions": {}, )", *solution.optimalColourings);
    text += R"("squares": [)";
    for (std::int64_t y = 0; y < problem.size.height; ++y) {
        for (std::int64_t x = 0; x < problem.size.width; ++x) {
            if (solution.colouring.at(x, y)) text += fmt::format("{}[{}, {}]", text.back() == '[' ? "" : ", ", x, y);
        }
    }
    return text + "]}\n";
}

}  // namespace

void runFriendly(const Request& request) {
    const Job job = request.job();
    const FriendlyFigure& figure = std::get<FriendlyFigure>(job);
    const friendly::Problem problem{figure.grid, figure.need};
    if ((figure.proof || figure.numbers) && !request.output)
        throw UsageError("--proof and --numbers are drawn; give -o FILE.pdf");
    std::optional<friendly::Solution> solution;
    const auto solve = [&]() -> const friendly::Solution& {
        return solution.emplace(friendly::solve(problem, request.countSolutions, request.execution));
    };
    if (request.output) {
        const Illustrator illustrator = [&](const PageSettings& settings) {
            return friendly::illustrate(solve().colouring, {figure.proof, figure.numbers}, settings);
        };
        drawPage(job, request.recipe, *request.output, illustrator, request.execution);
    }
    if (wantsText(request)) print((request.json ? asJson : asText)(problem, solution ? *solution : solve()));
}

void runPlies(const Request& request) {
    const Job job = request.job();
    const std::int64_t ply = std::get<PliesFigure>(job).ply;
    const std::string path = request.output.value_or("");
    std::vector<std::string> formats = formatsOf(job);
    formats.insert(request.pgn ? formats.begin() : formats.end(), "pgn");
    const std::string format = request.output ? formatFor(formats, path) : "";
    const chess::Witness witness = chess::fewestMoves(ply);
    if (format == "pgn") {
        writeFile(path, chess::exportedGame(witness.game));
    } else if (!format.empty()) {
        const Illustrator illustrator = [&](const PageSettings& settings) {
            return chess::illustrate(witness, settings);
        };
        drawPage(job, request.recipe, path, illustrator, request.execution);
    }
    if (!wantsText(request)) return;
    if (request.pgn) return print(chess::movetext(witness.game));
    std::vector<std::string> choices;
    for (const chess::Move move : witness.choices) choices.push_back(chess::notation(witness.position, move));
    print(fmt::format("{} at ply {}: {}\n{}", counted(std::ssize(choices), "legal move"), ply, joined(choices, " "),
                      chess::movetext(witness.game)));
}

}  // namespace whorl::cli
