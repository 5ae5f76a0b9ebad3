#include <fmt/format.h>

#include "cli/command.hpp"
#include "puzzles/plies/plies.hpp"
#include "support/text.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

/// Returns whether text is wanted as well, which it is unless the figure went to standard output.
bool drawIfAsked(const Request& request) {
    if (request.has("output")) draw(request.recipe, request.value("output"), request.execution);
    return !request.has("output") || !isStream(request.value("output"));
}

std::string asText(const friendly::Problem& problem, const friendly::Solution& solution) {
    std::string text = fmt::format("minimum: {}\n", solution.colouring.count());
    if (solution.optimalColourings) text += fmt::format("solutions: {}\n", *solution.optimalColourings);
    for (std::int64_t y = 0; y < problem.size.height; ++y) {
        for (std::int64_t x = 0; x < problem.size.width; ++x) text += solution.colouring.at(x, y) ? '#' : '.';
        text += '\n';
    }
    return text;
}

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
    const Picture picture = readPicture(request.recipe);
    if ((picture.friendlyLook.proof || picture.friendlyLook.numbers) && !request.has("output"))
        throw UsageError("--proof and --numbers are drawn; give -o FILE.pdf");
    if (request.has("count-solutions")) friendly::checkSearchable(picture.friendlyProblem.size);
    if (!drawIfAsked(request)) return;
    const friendly::Solution solution =
        friendly::solve(picture.friendlyProblem, request.has("count-solutions"), request.execution);
    print((request.has("json") ? asJson : asText)(picture.friendlyProblem, solution));
}

void runPlies(const Request& request) {
    const std::int64_t ply = readPicture(request.recipe).ply;
    if (!drawIfAsked(request)) return;
    const chess::Witness witness = chess::fewestMoves(ply);
    if (request.has("pgn")) return print(chess::movetext(witness.game));
    std::vector<std::string> choices;
    for (const chess::Move move : witness.choices) choices.push_back(chess::notation(witness.position, move));
    print(fmt::format("{} at ply {}: {}\n{}", counted(std::ssize(choices), "legal move"), ply, joined(choices, " "),
                      chess::movetext(witness.game)));
}

}  // namespace whorl::cli
