#include <fmt/format.h>

#include "bench.hpp"
#include "core/support/text.hpp"
#include "query/options/job.hpp"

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
    {"render -o x.png --pieces knight,zebra --cells", usual},
    {"render -o x.png --pieces knight,zebra,camel,zebra --teams 1,2,1,2 --cells", usual},
    {"render -o x.png --pieces 2:1,2:1,2:1,2:1,2:1,2:1,2:1,2:1 --cells", usual},
    {"render -o x.png --spirals east,north-cw --cells", usual},
    {"render -o x.png --hole 0 --cells", usual},
    {"render -o x.png --board antidiagonal --cells", usual},
    {"render -o x.png --board hex --cells", usual},
    {"render -o x.png --board hilbert --cells", usual},
    {"render -o x.png --pieces queen,queen --cells", usual},
    {"render -o x.png --pieces queen,knight --cells", usual},
    {"render -o x.png --rule mex --cells", usual},
    {"render -o x.png --rule mex --pieces queen --cells", usual / 10},
    {"render -o x.png --colour-by turn --cells", usual},
    {"render -o x.npy --cells", usual},
    {"render -o x.png --fit 2000 --pieces knight,zebra --cells", 1'000'000'000},
    {"render -o x.png --fit 2000 --board hex --cells", usual},
    {"render -o x.dzi --pieces knight,zebra --tiles true --cells", usual},
    {"diagram -o x.pdf --labels number --cells", 3000},
    {"diagram -o x.pdf --cells", 1'000'000},
    {"animate -o x.png --motion zoom --cells", 1'000'000},
    {"stats --pieces knight,zebra --cells", 10'000'000'000},
    {"terms A392177 -o x.txt --count", 1'000'000},
});

/// The same job as a call of the library, with its results discarded where the program would print them.
void callLibrary(const std::vector<std::string>& words) {
    if (words[0] == "terms")
        return terms(Simulation(), {}, parseCount(words.back()), [](std::span<const std::int64_t>) { return true; });
    Recipe recipe{words[0]};
    const bool draws = words[1] == "-o";
    for (std::size_t i = draws ? 3 : 1; i < words.size(); i += 2)
        recipe.options.emplace(words[i].substr(2), words[i + 1]);
    if (draws) return draw(recipe, words[2]);
    const Subject subject = readSubject(recipe);
    static_cast<void>(subject.simulation.statistics(frameOf(subject)));
}

void timeFeature(const Feature& feature) {
    fmt::print("| `{}` | {} |", feature.command, grouped(feature.usualSize));
    for (const Cell size : {feature.usualSize / 10, feature.usualSize, feature.usualSize * 10}) {
        std::vector<std::string> words = split(fmt::format("{} {}", feature.command, size), ' ');
        const int runs = size > feature.usualSize ? 1 : 3;
        if (size == feature.usualSize)
            fmt::print(" {} |",
                       inWords(measure(runs, [&] { return secondsFor([&] { callLibrary(words); }); }).seconds));
        std::erase(words, "true");
        const Cost cost = measureProgram(runs, words);
        fmt::print(" {} |", inWords(cost.seconds));
        if (size > feature.usualSize) fmt::print(" {:.0f} MB |\n", cost.megabytes);
    }
}

void timeJobs(int runs, std::initializer_list<const char*> commands) {
    fmt::print("\n| Command | Time | Memory |\n|---|--:|--:|\n");
    for (const char* const command : commands) {
        const Cost cost = measureProgram(runs, split(command, ' '));
        fmt::print("| `{}` | {} | {:.0f} MB |\n", command, inWords(cost.seconds), cost.megabytes);
    }
}

}  // namespace

std::string inWords(double seconds) {
    return seconds < 1 ? fmt::format("{:.0f} ms", 1e3 * seconds) : fmt::format("{:.1f} s", seconds);
}

void timeSizes() {
    fmt::print("\n| Command | N | N/10 | N, library | N | 10 N | Memory at 10 N |\n|---|--:|--:|--:|--:|--:|--:|\n");
    std::ranges::for_each(features, timeFeature);
}

void timeFarJobs() {
    timeJobs(3, {"prove", "cell 10^18", "stats --cells 1e18", "terms A392177 --from 1e17",
                 "render --window=500000000,0,500000999,999 -o x.png", "render --cells 1e18 --fit 2000 -o x.png"});
}

void timeKeeping() {
    timeJobs(1, {"stats --pieces knight,zebra --cells 1e11", "stats --pieces knight,zebra --cells 1e11 --keep z.whorl",
                 "stats --pieces knight,zebra --cells 1e11 --keep z.whorl",
                 "render --pieces knight,zebra --window=157000,0,157999,999 --keep z.whorl -o x.png",
                 "render --pieces knight,zebra --cells 1e11 --fit 2000 --keep z.whorl --threads 1 -o x.png",
                 "render --pieces knight,zebra --cells 1e11 --fit 2000 --keep z.whorl -o x.png"});
    fmt::print("\nThe file has {}.\n", byteSize(static_cast<double>(std::filesystem::file_size("z.whorl"))));
}

}  // namespace bench
