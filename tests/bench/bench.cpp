// whorl_bench [games] [random] [wide] [limits] [features] prints the tables of docs/performance.md.
#include "bench.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <random>

#include "core/support/text.hpp"
#include "files/output.hpp"
#include "jobs/job/job.hpp"
#include "render/raster/deflate.hpp"
#include "render/raster/grid_raster.hpp"

namespace bench {
namespace {

/// With nothing known of its game, and every cell played.
Scene fresh(const Subject& subject) { return {{subject.simulation.game(), {.skip = false}}, frameOf(subject)}; }

using namespace whorl;

constexpr int runs = 3;

/// Each game is its pieces, and perhaps a space and its attacks.
void race(const std::vector<std::string>& games, Shell shells) {
    fmt::print(
        "\n| Game, {} shells | Engine ms | PNG ms | Library ms | Program ms | MB | Conventional ms | Times faster "
        "|\n|---|--:|--:|--:|--:|--:|--:|--:|\n",
        shells);
    double logs = 0;
    for (const std::string& text : games) {
        const std::vector<std::string> words = split(text, ' ');
        std::vector<std::string> arguments{"render",   "--shells", std::to_string(shells), "-o", "x.png",
                                           "--pieces", words[0]};
        Recipe recipe{"render", {{"pieces", words[0]}, {"shells", std::to_string(shells)}}};
        if (words.size() > 1) {
            arguments.insert(arguments.end(), {"--attacks", words[1]});
            recipe.options.emplace("attacks", words[1]);
        }
        const Subject subject = readSubject(recipe);
        const Cost engine = measure(
            runs, [&] { return secondsFor([&] { play(fresh(subject), {.threads = 1}, [](const Segment&) {}); }); });
        const Cost png = measure(runs, [&] {
            return secondsFor([&, grid = simulate(fresh(subject), {})] { writePng(grid, subject.palette, "x.png"); });
        });
        const Cost library = measure(runs, [&] {
            return secondsFor([&] { writePng(simulate(fresh(subject), {}), subject.palette, "x.png"); });
        });
        const Cost program = measureProgram(runs, arguments);
        const Cost conventional =
            measure(runs, [&] { return secondsFor([&] { playConventionally(picture.game, shells, "y.png"); }); });
        logs += std::log(conventional.seconds / program.seconds);
        const std::size_t players = picture.game.pieces.size();
        fmt::print("| {} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.1f} |\n",
                   players > 5 ? fmt::format("{} players: {}...", players, text.substr(0, 12)) : text,
                   1e3 * engine.seconds, 1e3 * png.seconds, 1e3 * library.seconds, 1e3 * program.seconds,
                   program.megabytes, 1e3 * conventional.seconds, conventional.seconds / program.seconds);
    }
    fmt::print("| Geometric mean | | | | | | | {:.1f} |\n", std::exp(logs / static_cast<double>(games.size())));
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

/// Each stage on one thread, in bytes of packed picture per second, beside a plain copy of as many bytes.
void compareWithLimits() {
    fmt::print(
        "\n| Game, one thread | Copy GB/s | Engine GB/s | Painting GB/s | Packing GB/s | Deflate GB/s "
        "|\n|---|--:|--:|--:|--:|--:|\n");
    for (const char* const pieces : {"knight,knight", "knight,zebra", "alfil,dromedary,dabbaba"}) {
        const Subject subject = readSubject({"render", {{"pieces", pieces}, {"shells", "12000"}}});
        const Execution one{.threads = 1};
        const double engine = secondsFor([&] { play(fresh(subject), one, [](const Segment&) {}); });
        std::optional<Raster> raster;
        const double both = secondsFor([&] {
            raster =
                gridRaster(simulate(fresh(subject), one), colourTable(fresh(subject).scheme(), subject.palette), 1, {});
        });
        const Raster& rows = raster.value();
        const std::int64_t stride = rows.format.bytesFor(rows.size.width);
        std::vector<std::uint8_t> from(stride * rows.size.height + Raster::overrun, 1);
        std::vector<std::uint8_t> to(from.size(), 2);
        const double copy = secondsFor([&] { std::memcpy(to.data(), from.data(), from.size()); });
        const double packing = secondsFor([&] {
            for (std::int64_t row = 0; row + 32 <= rows.size.height; row += 32)
                rows.draw({row, row + 32}, to.data(), stride);
        });
        const double writing = secondsFor([&] { deflateRows(rows, Compression::fast, one, [](std::string_view) {}); });
        const double gigabytes = static_cast<double>(from.size()) / 1e9;
        fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |\n", pieces, gigabytes / copy,
                   gigabytes / engine, gigabytes / (both - engine), gigabytes / packing,
                   gigabytes / (writing - packing));
    }
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
    const std::vector<std::string> names{"games", "random", "wide", "limits", "features"};
    const std::array parts{bench::raceKnownGames, bench::raceRandomGames, bench::raceWideGames,
                           bench::compareWithLimits, bench::timeFeatures};
    const whorl::OutputFolder scratch(std::filesystem::temp_directory_path() / "whorl-bench");
    std::filesystem::current_path(scratch.path());
    for (const std::string& name : argc > 1 ? std::vector<std::string>(argv + 1, argv + argc) : names)
        parts.at(whorl::choose("part", name, names))();
    return 0;
} catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "whorl_bench: %s\n", error.what()));
    return 1;
}
