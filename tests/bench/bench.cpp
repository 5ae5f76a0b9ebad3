// whorl_bench [games] [random] [wide] [sizes] [far] [keep] prints the tables of docs/performance.md.
#include "bench.hpp"

#include <fmt/format.h>

#include <cmath>
#include <random>

#include "core/support/text.hpp"
#include "system/output.hpp"

namespace bench {
namespace {

using namespace whorl;

constexpr int programRuns = 5;

/// Each game is its pieces, and perhaps a space and its attacks. The two designs take turns, to share any noise.
void race(const std::vector<std::string>& games, Shell shells) {
    fmt::print("\n| Game, {} shells | whorl | Conventional | Times faster |\n|---|--:|--:|--:|\n", shells);
    double logs = 0;
    for (const std::string& text : games) {
        const std::vector<std::string> words = split(text, ' ');
        std::vector<std::string> arguments{"render",   "--shells", std::to_string(shells), "-o", "x.png",
                                           "--pieces", words[0]};
        Game game{pieces(words[0])};
        if (words.size() > 1) {
            arguments.insert(arguments.end(), {"--attacks", words[1]});
            game.attacks = attackMatrix(words[1]);
        }
        const Cost program = measureProgram(programRuns, arguments);
        const Cost conventional =
            measure(3, [&] { return secondsFor([&] { playConventionally(game, shells, "y.png"); }); });
        logs += std::log(conventional.seconds / program.seconds);
        const std::size_t players = game.pieces.size();
        fmt::print("| {} | {} | {} | {:.0f} |\n",
                   players > 5 ? fmt::format("{} players: {}...", players, text.substr(0, 12)) : text,
                   inWords(program.seconds), inWords(conventional.seconds), conventional.seconds / program.seconds);
    }
    fmt::print("| Geometric mean | | | {:.0f} |\n", std::exp(logs / static_cast<double>(games.size())));
}

std::string randomGame(std::mt19937& random, std::size_t players, unsigned longestLeap, bool withMatrix) {
    std::vector<std::string> pieces(players);
    std::vector<std::string> rows(players);
    for (std::size_t player = 0; player < players; ++player) {
        const unsigned leap = 1 + random() % longestLeap;
        pieces[player] = fmt::format("{}:{}", leap, random() % (leap + 1));
        while (rows[player].size() < players) rows[player] += random() % 2 == 0 ? '0' : '1';
    }
    return withMatrix ? joined({joined(pieces, ","), joined(rows, ",")}, " ") : joined(pieces, ",");
}

void raceKnownGames() {
    race({"knight,knight", "knight,knight,knight", "knight,knight,knight,knight,knight", "knight,zebra",
          "alfil,dromedary", "alfil,dromedary,dabbaba", "knight,dabbaba,wazir,wazir", "camel,camel", "wazir",
          "knight,knight 10,10", "knight,wazir,camel 000,001,010"},
         4000);
}

void raceRandomGames() {
    std::mt19937 random(std::random_device{}());
    std::vector<std::string> games(20);
    for (std::string& game : games) game = randomGame(random, 2 + random() % 4, 5, random() % 10 < 3);
    race(games, 4000);
}

void raceWideGames() {
    std::mt19937 random(std::random_device{}());
    const auto knights = [](std::size_t count) { return joined(std::vector<std::string>(count, "2:1"), ","); };
    race({knights(8), knights(16), knights(64), randomGame(random, 9, 8, true), randomGame(random, 24, 8, false),
          randomGame(random, 64, 5, false), randomGame(random, 64, 5, true), randomGame(random, 5, 100, false),
          randomGame(random, 16, 100, true), "100:0,100:0", "knight+zebra+camel,king+dabbaba+alfil"},
         2000);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
    const std::vector<std::string> names{"games", "random", "wide", "sizes", "far", "keep"};
    const std::array parts{bench::raceKnownGames, bench::raceRandomGames, bench::raceWideGames,
                           bench::timeSizes,      bench::timeFarJobs,     bench::timeKeeping};
    const whorl::OutputFolder scratch(std::filesystem::temp_directory_path() / "whorl-bench");
    std::filesystem::current_path(scratch.path());
    for (const std::string& name : argc > 1 ? std::vector<std::string>(argv + 1, argv + argc) : names)
        parts.at(whorl::choose("part", name, names))();
    return 0;
} catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "whorl_bench: %s\n", error.what()));
    return 1;
}
