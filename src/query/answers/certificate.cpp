#include "query/answers/reports.hpp"

#include <nlohmann/json.hpp>

#include "query/answers/reports.hpp"

namespace whorl {
namespace {

Json gameOf(const Rules& rules) {
    Json game{{"board", boardNames()[static_cast<std::size_t>(rules.boardKind)]},
              {"seats", Json::array()},
              {"holes", Json::array()},
              {"put", Json::array()}};
    for (const Seat& seat : rules.seats) {
        Json victims = Json::array();
        forEachSeat(seat.victims, [&](int victim) { victims.push_back(victim + 1); });
        game["seats"].push_back({{"player", seat.player + 1}, {"attacks", victims}, {"leaps", seat.leaps}});
    }
    for (const Fixture& fixture : rules.fixtures) {
        if (fixture.seat == Fixture::hole) {
            game["holes"].push_back(fixture.point);
        } else {
            game["put"].push_back({{"at", fixture.point}, {"seat", fixture.seat + 1}});
        }
    }
    return game;
}

Json patternOf(const Rules& rules, const Pattern& pattern, Interval shells) {
    const Outline& outline = pattern.outline();
    const auto rowsOf = [&](std::vector<Value> (Pattern::*row)(std::size_t, Shell) const, std::size_t index) {
        std::vector<std::string> rows(outline.period);
        for (Shell shell = pattern.base(); shell < pattern.base() + outline.period; ++shell) {
            for (const Value value : (pattern.*row)(index, shell))
                rows[shell % outline.period] += static_cast<char>('0' + value);
        }
        return rows;
    };
    Json bands = Json::array();
    for (std::size_t i = 0; i < outline.bands.size(); ++i) {
        const Band& band = outline.bands[i];
        bands.push_back({{"vector", band.step},
                         {"cuts", {band.across.begin, band.across.end}},
                         {"cells", rowsOf(&Pattern::bandRow, i)}});
        if (i < outline.wedges.size()) bands.back()["wedge"] = rowsOf(&Pattern::wedgeRow, i);
    }
    return {{"from_shell", shells.begin},
            {"test_from_shell", pattern.base() + rules.reach},
            {"end_shell", shells.end == unbounded ? Json() : Json(shells.end)},
            {"period", outline.period},
            {"bands", bands}};
}

}  // namespace

std::string certificateOf(const Rules& rules, std::span<const std::shared_ptr<const Formula>> formulas,
                          Shell fromShell) {
    Json patterns = Json::array();
    Shell reached = 0;
    for (const std::shared_ptr<const Formula>& formula : formulas.first(formulas.size() - 1)) {
        const Interval shells = formula->shells().meet({0, fromShell});
        if (shells.begin < reached || shells.size() <= 2 * rules.reach) continue;
        patterns.push_back(patternOf(rules, formula->pattern(), shells));
        reached = shells.end;
    }
    patterns.push_back(patternOf(rules, formulas.back()->pattern(), {fromShell, unbounded}));
    return laidOut({{"format", "whorl certificate"}, {"version", 1}, {"game", gameOf(rules)}, {"patterns", patterns}});
}

}  // namespace whorl
