#include "query/answers/reports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "core/support/text.hpp"
#include "query/answers/reports.hpp"

namespace whorl {
namespace {

constexpr std::array<std::string_view, 5> partNames{"north-east", "north-west", "south-west", "south-east", "axes"};

const Counts& partOf(const Statistics& statistics, std::size_t part) {
    return part < 4 ? statistics.quadrants.at(part) : statistics.axes;
}

Cell sumOf(const Counts& counts) { return std::accumulate(counts.begin(), counts.end(), Cell{0}); }

double shareOf(const Counts& counts, std::size_t owner) {
    return static_cast<double>(counts[owner]) / static_cast<double>(std::max<Cell>(sumOf(counts), 1));
}

std::string percentOf(const Counts& counts, std::size_t owner) {
    return fmt::format("{:.3f}%", 100 * shareOf(counts, owner));
}

std::string whatIsProved(const Statistics& statistics, const std::vector<std::string>& names) {
    if (statistics.texture) return "The window is one texture: " + textureInWords(*statistics.texture, names);
    if (!statistics.seesWholeShells) return "";
    if (!statistics.notCovered.empty())
        return fmt::format("Whether the game settles is not known: {} by the method of proof.", statistics.notCovered);
    if (statistics.interlude)
        return fmt::format("The pattern repeats with {}.", interludeInWords(*statistics.interlude));
    if (!statistics.theorem) return "No proof that the game settles was found within this frame.";
    std::vector<std::string> steps;
    for (const Fraction step : statistics.theorem->steps) steps.push_back(step.text());
    return fmt::format(
        "The game has settled, as is proved: from shell {} on, the pattern repeats with period {},\n"
        "and in each period the players' counts per shell grow by {} on average.",
        statistics.theorem->fromShell, statistics.theorem->period, joined(steps, ", "));
}

/// The members that the whole and each part have.
Json countsAsJson(const Counts& counts, const std::vector<std::string>& names) {
    Json json{{"cells", sumOf(counts)}, {"empty", counts[0]}, {"players", Json::array()}};
    for (std::size_t owner = 1; owner < counts.size(); ++owner) {
        Json& player = json["players"].emplace_back();
        if (!names.empty()) player["name"] = names[owner - 1];
        player["cells"] = counts[owner];
        player["share"] = shareOf(counts, owner);
    }
    return json;
}

}  // namespace

std::string statisticsTable(const Statistics& statistics, const std::vector<std::string>& names) {
    Table rows{{"", "cells", "share"}};
    for (std::size_t line = 1; line <= statistics.total.size(); ++line) {
        const std::size_t owner = line % statistics.total.size();
        rows.push_back({owner == 0 ? "Empty" : names[owner - 1], grouped(statistics.total[owner]),
                        percentOf(statistics.total, owner)});
        for (std::size_t part = 0; part < partNames.size(); ++part) {
            if (sumOf(partOf(statistics, part)) == 0) continue;
            if (line == 1) rows[0].emplace_back(partNames.at(part));
            rows.back().push_back(percentOf(partOf(statistics, part), owner));
        }
    }
    rows.push_back({"All", grouped(sumOf(statistics.total))});
    const std::string proved(trimmed(whatIsProved(statistics, names)));
    return proved.empty() ? aligned(rows) : fmt::format("{}\n{}\n", aligned(rows), proved);
}

std::string statisticsJson(const Statistics& statistics, const std::vector<std::string>& names) {
    Json json = countsAsJson(statistics.total, names);
    for (std::size_t part = 0; part < statistics.quadrants.size(); ++part)
        json["quadrants"][std::string(partNames.at(part))] = countsAsJson(statistics.quadrants.at(part), {});
    json["axes"] = countsAsJson(statistics.axes, {});
    json["settled"] = nullptr;
    if (const std::optional<Settling>& settling = statistics.settling) {
        json["settled"] = {{"from_shell", settling->from},
                           {"observed_through_shell", settling->through},
                           {"period", settling->period},
                           {"steps", Json::array()}};
        for (const Fraction step : statistics.theorem->steps)
            json["settled"]["steps"].push_back(step.denominator == 1 ? Json(step.numerator) : Json(step.value()));
    }
    if (statistics.interlude) json["interlude"] = interludeJson(*statistics.interlude);
    if (statistics.texture) json["texture"] = textureJson(*statistics.texture, static_cast<int>(names.size()));
    return json.dump(2) + '\n';
}

std::string statisticsCsv(const Statistics& statistics) {
    std::string text = "shell,cells,empty";
    for (std::size_t owner = 1; owner < statistics.total.size(); ++owner) text += fmt::format(",player{}", owner);
    text += '\n';
    Shell shell = statistics.firstShell;
    for (const Counts& counts : statistics.shells)
        text += fmt::format("{},{},{}\n", shell++, sumOf(counts), fmt::join(counts, ","));
    return text;
}

}  // namespace whorl
