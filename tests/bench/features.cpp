#include <fmt/format.h>

#include "bench.hpp"
#include "core/support/text.hpp"
#include "jobs/job/job.hpp"

namespace bench {
namespace {

using namespace whorl;

/// A command whose last option takes the size.
struct Feature {
    std::string_view command;
    Cell usualSize;
};

constexpr Cell usual = 64'000'000;

constexpr std::array features = std::to_array<Feature>({
    {"render -o x.png --cells", usual},
    {"render -o x.png --pieces king,king --cells", usual},
    {"render -o x.png --pieces pawn-north,pawn-east --cells", usual},
    {"render -o x.png --board quadrant --cells", usual},
    {"render -o x.png --board hex --cells", usual},
    {"render -o x.png --board hilbert --cells", usual},
    {"render -o x.png --pieces queen,queen --cells", usual},
    {"render -o x.png --pieces rook,rook --cells", usual},
    {"render -o x.png --pieces queen,knight --cells", usual / 10},
    {"render -o x.png --rule mex --cells", usual},
    {"render -o x.png --rule mex --pieces queen --cells", 1'000'000},
    {"render -o x.png --colour-by record --cells", usual},
    {"render -o x.png --colour-by turn --cells", usual},
    {"render -o x.png --scale 4 --outline-every 10 --cells", usual / 10},
    {"render -o x.png --board hex --scale 4 --cells", usual / 10},
    {"render -o x.png --fit 2000 --cells", 10'000'000'000},
    {"render -o x.png --fit 2000 --board hex --cells", 1'000'000'000},
    {"render -o x.dzi --pieces knight,zebra --tiles true --cells", 100'000'000},
    {"diagram -o x.pdf --labels number --cells", 2890},
    {"diagram -o x.pdf --cells", 1'000'000},
    {"animate -o x.png --motion zoom --cells", 1'000'000},
    {"stats --cells", 10'000'000'000},
    {"stats --pieces knight,zebra --cells", 1'000'000'000},
    {"terms A392177 -o x.txt --count", 10'000'000},
});

/// The same job as a call of the library, with its results discarded where the program would print them.
void callLibrary(const std::vector<std::string>& words) {
    if (words[0] == "terms")
        return terms({}, parseCount(words.back()), [](std::span<const std::int64_t>) { return true; });
    Recipe recipe{words[0]};
    const bool draws = words[1] == "-o";
    for (std::size_t i = draws ? 3 : 1; i < words.size(); i += 2)
        recipe.options.emplace(words[i].substr(2), words[i + 1]);
    if (draws) return draw(recipe, words[2]);
    const Subject subject = readSubject(recipe);
    static_cast<void>(subject.simulation.statistics(frameOf(subject)));
}

void timeFeature(const Feature& feature) {
    const std::string shown = fmt::format("`{}`", feature.command);
    fmt::print("| {} | {:.2g} |", shown, static_cast<double>(feature.usualSize));
    for (const Cell size : {feature.usualSize / 10, feature.usualSize, feature.usualSize * 10}) {
        std::vector<std::string> words = split(fmt::format("{} {}", feature.command, size), ' ');
        const int runs = size > feature.usualSize ? 1 : 3;
        if (size == feature.usualSize)
            fmt::print(" {:.0f} |",
                       1e3 * measure(runs, [&] { return secondsFor([&] { callLibrary(words); }); }).seconds);
        std::erase(words, "true");
        const Cost cost = measureProgram(runs, words);
        fmt::print(" {:.0f} ({:.0f}) |", 1e3 * cost.seconds, cost.megabytes);
        if (size > feature.usualSize)
            fmt::print(" {:.3g} | {:.2g} |\n", 1e9 * cost.seconds / static_cast<double>(size),
                       1e6 * cost.megabytes / static_cast<double>(size));
    }
}

void timeOnce(std::string_view label, const std::vector<std::string>& arguments) {
    const Cost cost = measureProgram(1, arguments);
    fmt::print("| {} | {:.3f} | {:.0f} |\n", label, cost.seconds, cost.megabytes);
}

}  // namespace

void timeFeatures() {
    fmt::print(
        "\n| Command | N | N/10: ms (MB) | N, library: ms | N: ms (MB) | 10 N: ms (MB) | ns each | bytes each "
        "|\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
    std::ranges::for_each(features, timeFeature);

    fmt::print("\n| Job | Seconds | MB |\n|---|--:|--:|\n");
    for (const char* const command : {"diagram --shells 8 -o x.pdf", "render --cells 1e10 -o x.png",
                                      "render --window=-300,99700,300,100300 -o x.png", "stats --cells 1e12",
                                      "render --cells 1e12 --fit 2000 -o x.png", "survey --players 3 -o survey",
                                      "friendly 10 --count-solutions", "terms A278831 --count 200"}) {
        timeOnce(fmt::format("`{}`", command), split(command, ' '));
    }
    for (const char* const label : {"The shipped gallery", "The same, unchanged"})
        timeOnce(label, {"gallery", WHORL_SOURCE_FOLDER "/gallery/gallery.toml", "-o", "site"});
    fmt::print("| Conventional: two knights, 10^6 cells, no picture | {:.4f} | |\n",
               measure(5, [] { return secondsFor([] { playConventionally({}, 500, ""); }); }).seconds);
}

}  // namespace bench
